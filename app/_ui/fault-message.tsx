import type { ReactNode } from "react";
import { buttonClass } from "./button-class";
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
        <button type="button" className={buttonClass({ look: "primary" })} onClick={onRetry}>
          {retry}
        </button>
      </EmptyState>
    </main>
  );
}
