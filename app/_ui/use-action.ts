import { useCallback, useEffect, useState, useTransition } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/lib/client/api";

export interface Action {
  run: (work: () => Promise<void>) => void;
  /** Stays true through a navigation that the work starts. */
  isBusy: boolean;
  /** Why the last run failed, in the visitor's language. */
  problem: string | undefined;
  /** Clears the problem. Call it when the input that caused the failure has changed. */
  dismiss: () => void;
}

/** Runs a call to the API. A failure becomes a message and leaves the page, and what was typed, as it was. */
export function useAction(): Action {
  const { t } = useTranslation("common");
  const [isBusy, startTransition] = useTransition();
  const [failure, setFailure] = useState<ApiError>();
  const dismiss = useCallback(() => setFailure(undefined), []);
  const isUnanswered = failure !== undefined && !failure.code;
  useEffect(() => {
    if (isUnanswered) addEventListener("online", dismiss);
    return () => removeEventListener("online", dismiss);
  }, [isUnanswered, dismiss]);
  const run = (work: () => Promise<void>): void => {
    if (isBusy) return;
    dismiss();
    startTransition(async () => {
      try {
        await work();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        setFailure(error);
      }
    });
  };
  return { run, isBusy, dismiss, problem: isUnanswered ? t("noConnection") : failure?.message };
}
