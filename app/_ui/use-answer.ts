import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/lib/client/api";

export interface Answer<Value> {
  /** The last answer, which stays while the next is awaited. */
  value: Value | undefined;
  isAwaited: boolean;
  problem: string | undefined;
  refresh(): void;
}

/**
 * Asks the server whenever `question` changes, after a pause in which it may change again, and drops the answers to
 * earlier questions. Nothing is asked while it is undefined.
 */
export function useAnswer<Value>(
  question: string | undefined,
  ask: () => Promise<Value>,
  pauseMs = 0,
): Answer<Value> {
  const { t } = useTranslation("common");
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ asked: string; value?: Value; error?: unknown }>();
  const asked = question === undefined ? undefined : `${round} ${question}`;
  const send = useEffectEvent(ask);

  useEffect(() => {
    if (asked === undefined) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => {
      send().then(
        (value) => isWanted && setLast({ asked, value }),
        (error: unknown) => isWanted && setLast({ asked, error }),
      );
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [asked, pauseMs]);

  const error = last?.asked === asked ? last?.error : undefined;
  const problem = error instanceof ApiError && error.code ? error.message : t("noConnection");
  return {
    value: asked === undefined ? undefined : last?.value,
    isAwaited: asked !== undefined && last?.asked !== asked,
    problem: error ? problem : undefined,
    refresh: () => setRound((number) => number + 1),
  };
}
