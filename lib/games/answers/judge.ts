import type { PrivateAnswer } from "@/lib/db/generated/client";
import type { SentAnswer } from "@/lib/engine/protocol/answers";
import type { State } from "@/lib/engine/state";
import { checkAnswer, type Result } from "@/lib/text/check-answer";
import type { Room } from "../seats/room";
import { choicesFor, type AskedWord } from "./question";
import { vocabularyOf, type Vocabulary } from "./vocabulary";

/** All that is kept of an answer. What was typed is not. */
export type Judgement = Pick<PrivateAnswer, "kind" | "result" | "mistakenSlip">;

/** Another word of the game is a confusion and never a near miss, however alike the two are spelled. */
export function judgeTyped(vocabulary: Vocabulary, slip: number, text: string): Judgement {
  const language = vocabulary.words[slip]?.language ?? "";
  const results: Result[] = [];
  for (const expected of vocabulary.acceptedFor(slip)) {
    results.push(checkAnswer(text, expected, language));
    if (results.includes("right")) return { kind: "typed", result: "right", mistakenSlip: null };
  }
  const [mistakenSlip = null] = vocabulary.slipsNamed(text);
  const isAlmost = mistakenSlip === null && results.includes("almost");
  return { kind: "typed", result: isAlmost ? "almost" : "wrong", mistakenSlip };
}

/** It is undefined for a choice that this student was not offered. */
export function judge(
  room: Room,
  state: State,
  word: AskedWord,
  player: number,
  sent: SentAnswer,
): Judgement | undefined {
  if ("text" in sent) return judgeTyped(vocabularyOf(room.wordsIn), word.slip, sent.text);
  const choices = choicesFor(room, state, word, player);
  const chosen = choices?.slips[sent.choice];
  if (!choices || chosen === undefined) return undefined;
  const isRight = chosen === word.slip;
  return { kind: choices.kind, result: isRight ? "right" : "wrong", mistakenSlip: isRight ? null : chosen };
}
