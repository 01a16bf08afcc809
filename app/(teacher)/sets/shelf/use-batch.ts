import { useRouter } from "next/navigation";
import { useState } from "react";
import { useAction, type Action } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { BatchStep, BatchTarget } from "@/lib/sets/shelf/batch-schema";
import type { BatchResult } from "@/lib/sets/shelf/batch-sets";

export interface BatchWish {
  target: BatchTarget;
  step: BatchStep;
  /** The set's title, if the step was chosen for one set. */
  title?: string;
}

export interface BatchRunner {
  /** The last step that was sent, with its answer. */
  last: (BatchWish & { result: BatchResult }) | undefined;
  action: Action;
  /** Sends a step, and shows a failure as `action`'s problem. */
  start: (wish: BatchWish) => void;
  /** The same for a dialog, which shows the failure itself. */
  send: (wish: BatchWish, isConfirmed?: boolean) => Promise<void>;
  /** Drops the last step if it is still waiting to be confirmed. */
  cancel: () => void;
}

/** Takes steps on one set or many, and refreshes the page after each. */
export function useBatch(onDone: () => void): BatchRunner {
  const router = useRouter();
  const action = useAction();
  const [last, setLast] = useState<BatchRunner["last"]>();
  const send: BatchRunner["send"] = async (wish, isConfirmed) => {
    const result = await api("PATCH", "/api/sets", { ...wish.target, step: wish.step, isConfirmed });
    setLast({ ...wish, result });
    if (result.warning) return;
    onDone();
    router.refresh();
  };
  return {
    last,
    action,
    send,
    start(wish) {
      setLast(undefined);
      action.run(() => send(wish));
    },
    cancel: () => setLast((current) => (current?.result.warning ? undefined : current)),
  };
}
