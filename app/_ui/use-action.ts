import { useState, useTransition } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "./api";

export interface Action {
  run: (work: () => Promise<void>) => void;
  /** Stays true through a navigation that the work starts. */
  isBusy: boolean;
  /** Why the last run failed, in the visitor's language. */
  problem: string | undefined;
}

/** Runs a call to the API. A failure becomes a message and leaves the page, and what was typed, as it was. */
export function useAction(): Action {
  const { t } = useTranslation("common");
  const [isBusy, startTransition] = useTransition();
  const [problem, setProblem] = useState<string>();
  const run = (work: () => Promise<void>): void => {
    if (isBusy) return;
    setProblem(undefined);
    startTransition(async () => {
      try {
        await work();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        setProblem(error.code ? error.message : t("noConnection"));
      }
    });
  };
  return { run, isBusy, problem };
}
