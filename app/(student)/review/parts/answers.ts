import { useSyncExternalStore } from "react";
import { ApiError, api } from "@/lib/client/api";
import type { ReviewAnswer } from "@/lib/review/answer";
import { AnswerOutbox } from "@/lib/review/browser/answer-outbox";

/** Sending again is harmless, so there is no reason to wait long. */
const TIMEOUT_MS = 15_000;

const outbox = new AnswerOutbox(
  () => localStorage,
  async (ticket, answers) => {
    try {
      await api(
        "POST",
        "/api/review/answers",
        { ticket, answers },
        { signal: AbortSignal.timeout(TIMEOUT_MS) },
      );
      return 200;
    } catch (error) {
      if (error instanceof ApiError && error.code && error.status) return error.status;
      throw error;
    }
  },
);

const listeners = new Set<() => void>();
let isStuck = false;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** True if there were answers waiting, and the server now has them. */
export async function sendAnswers(): Promise<boolean> {
  const hadAny = outbox.size() > 0;
  isStuck = !(await outbox.flush());
  for (const listener of listeners) listener();
  return hadAny && !isStuck;
}

export function recordAnswer(ticket: string, answer: ReviewAnswer): void {
  outbox.add(ticket, answer);
  // While the connection is down a timer tries again, or each answer would queue a slow try of its own.
  if (!isStuck) void sendAnswers();
}

/** Whether answers are waiting for a connection. */
export function useIsStuck(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => isStuck,
    () => false,
  );
}

export function useIsRefused(ticket: string): boolean {
  return useSyncExternalStore(
    subscribe,
    () => outbox.isRefused(ticket),
    () => false,
  );
}
