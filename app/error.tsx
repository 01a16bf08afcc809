"use client";

import { use, type ReactNode } from "react";
import { buttonClass } from "./_ui/button-class";
import { FaultText } from "./_ui/fault-text";
import { EmptyState } from "./_ui/page-parts";

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const text = use(FaultText);
  return (
    <main className="mx-auto max-w-xl p-6 pt-20">
      <EmptyState isPage title={text.title} detail={text.detail}>
        <button type="button" className={buttonClass({ look: "primary" })} onClick={() => retry()}>
          {text.retry}
        </button>
      </EmptyState>
    </main>
  );
}
