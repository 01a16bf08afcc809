import type { ReactNode } from "react";
import { Button } from "./button";
import { EmptyState } from "./page-parts";

interface Props {
  title: string;
  detail: string;
  /** The button's label. */
  retry: string;
  onRetry: () => void;
}

/** Takes the place of a page that has failed. */
export function FaultMessage({ title, detail, retry, onRetry }: Props): ReactNode {
  return (
    <main className="mx-auto max-w-xl p-6 pt-20">
      <EmptyState isPage title={title} detail={detail}>
        <Button look="primary" onClick={onRetry}>
          {retry}
        </Button>
      </EmptyState>
    </main>
  );
}
