import type { AnswerReply, SentAnswer } from "@/lib/engine/protocol/answers";
import { callServer } from "./table-api";

const RETRY_MS = 700;

/**
 * Sends an answer until the server replies, or the student's screen has moved on. Its id stays the same, so it counts
 * once. Returns undefined if it will never be taken.
 */
export async function sendAnswer(
  tableId: string,
  answer: SentAnswer,
  { isWanted, onStuck }: { isWanted: () => boolean; onStuck: () => void },
): Promise<AnswerReply | undefined> {
  while (isWanted()) {
    const reply = await callServer("POST", `/api/play/tables/${tableId}/answers`, answer);
    if (typeof reply !== "string") return reply;
    if (reply !== "offline" && reply !== "superseded") return undefined;
    onStuck();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return undefined;
}
