// A statement costs far more than a row, so answers that reach an instance together are stored together.
import { setImmediate } from "node:timers/promises";
import { addAnswers, type AnswerRow, type NewAnswer, type SeenWord } from "./answer-rows";

interface Waiting {
  answer: NewAnswer;
  resolve: (rows: AnswerRow[]) => void;
  reject: (error: unknown) => void;
}

/** A word has a queue for as long as one of its statements is on its way. Other tables never wait for it. */
const queues = new Map<string, Waiting[]>();

/** Takes each student's first answer out of the queue. Their next must wait, as its number depends on this one. */
function takeBatch(queue: Waiting[]): Waiting[] {
  const batch = new Map<string, Waiting>();
  for (const waiting of queue.splice(0)) {
    if (batch.has(waiting.answer.participantId)) queue.push(waiting);
    else batch.set(waiting.answer.participantId, waiting);
  }
  return [...batch.values()];
}

async function storeBatch(word: SeenWord, batch: Waiting[]): Promise<void> {
  try {
    const rows = await addAnswers(
      word,
      batch.map(({ answer }) => answer),
    );
    for (const { answer, resolve } of batch)
      resolve(rows.filter(({ participantId }) => participantId === answer.participantId));
  } catch (error) {
    for (const { reject } of batch) reject(error);
  }
}

async function drain(key: string, word: SeenWord, queue: Waiting[]): Promise<void> {
  while (queue.length > 0) {
    // Yielding lets in the requests that have already arrived.
    await setImmediate();
    await storeBatch(word, takeBatch(queue));
  }
  queues.delete(key);
}

/** Resolves once the answer is committed or left out, with all of the student's answers to the word. */
export function queueAnswer(word: SeenWord, answer: NewAnswer): Promise<AnswerRow[]> {
  const key = [word.tableId, word.version, word.revision, word.turn, word.showing].join();
  return new Promise((resolve, reject) => {
    const queue = queues.get(key) ?? [];
    queue.push({ answer, resolve, reject });
    if (queues.has(key)) return;
    queues.set(key, queue);
    void drain(key, word, queue);
  });
}
