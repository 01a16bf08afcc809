import { useEffect, useRef, useState } from "react";
import { useGame } from "@/app/_play/shared/game-context";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { randomId } from "@/lib/client/random-id";
import { sendAnswer } from "@/lib/client/send-answer";
import { callServer } from "@/lib/client/table-api";
import { SECOND, elapsed } from "@/lib/engine/clock";
import type { AboutWord, Verdict } from "@/lib/engine/protocol/answers";

export interface Answering {
  verdict: Verdict | undefined;
  /** `stuck` while the server cannot be reached, and `refused` if the last answer was not taken. */
  status: "idle" | "sending" | "stuck" | "refused";
  /** Resolves with the verdict if the answer was taken. */
  answer: (given: { text: string } | { choice: number }) => Promise<Verdict | undefined>;
}

/** A student's answers to one word. The component that calls this must be made anew for each word. */
export function useVerdict({ clock, showings }: ShownTurn, { turn, showing }: AboutWord): Answering {
  const { id } = useTable();
  const { feed } = useGame();
  const [verdict, setVerdict] = useState<Verdict>();
  const [status, setStatus] = useState<Answering["status"]>("idle");
  const isShown = useRef(false);
  // After a reload or a pause the student may have answered already. A word that has just been drawn needs no asking.
  const [mayHaveAnswered] = useState(() => {
    const earlierMs = showings.slice(0, showing).reduce((sum, { ms }) => sum + ms, 0);
    return elapsed(clock, feed.clock.now()) - earlierMs > SECOND;
  });
  useEffect(() => {
    isShown.current = true;
    if (mayHaveAnswered) {
      void callServer("GET", `/api/play/tables/${id}/verdict?turn=${turn}&showing=${showing}`).then(
        (stored) => {
          if (typeof stored !== "string") setVerdict((newer) => newer ?? stored);
        },
      );
    }
    return () => void (isShown.current = false);
  }, [id, turn, showing, mayHaveAnswered]);

  const answer: Answering["answer"] = async (given) => {
    if (status === "sending" || status === "stuck") return undefined;
    setStatus("sending");
    const reply = await sendAnswer(
      id,
      { id: randomId(), turn, showing, ...given },
      { isWanted: () => isShown.current, onStuck: () => setStatus("stuck") },
    );
    if (reply) setVerdict(reply.verdict);
    setStatus(reply && (!reply.refusal || reply.verdict.triesLeft === 0) ? "idle" : "refused");
    return reply && !reply.refusal ? reply.verdict : undefined;
  };
  return { verdict, status, answer };
}
