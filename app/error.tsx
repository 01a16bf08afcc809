"use client";

import { use, type ReactNode } from "react";
import { Button } from "./_ui/button";
import { FaultText } from "./_ui/fault-text";
import { EmptyState } from "./_ui/page-parts";

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const text = use(FaultText);
  return (
    <main className="mx-auto max-w-xl p-6 pt-20">
      <EmptyState title={text.title} detail={text.detail}>
        <Button look="primary" onClick={() => retry()}>
          {text.retry}
        </Button>
      </EmptyState>
    </main>
  );
}
