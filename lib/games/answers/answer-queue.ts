// A statement costs far more than a row, so answers that reach an instance together are stored together.
import { batched } from "../store/batched";
import { addAnswers, type AnswerRow, type NewAnswer, type SeenWord } from "./answer-rows";

interface Queued {
  word: SeenWord;
  answer: NewAnswer;
}

/** A student's second answer in a batch gets null and must queue again, as its number depends on the first. */
const store = batched(async (batch: [Queued, ...Queued[]]): Promise<(AnswerRow[] | null)[]> => {
  const firsts = new Map(batch.toReversed().map(({ answer }) => [answer.participantId, answer]));
  const rows = await addAnswers(batch[0].word, [...firsts.values()]);
  return batch.map(({ answer }) =>
    firsts.get(answer.participantId) === answer
      ? rows.filter(({ participantId }) => participantId === answer.participantId)
      : null,
  );
});

/** Resolves once the answer is committed or left out, with all of the student's answers to the word. */
export async function queueAnswer(word: SeenWord, answer: NewAnswer): Promise<AnswerRow[]> {
  const key = [word.tableId, word.version, word.revision, word.turn, word.showing].join();
  return (await store(key, { word, answer })) ?? queueAnswer(word, answer);
}
