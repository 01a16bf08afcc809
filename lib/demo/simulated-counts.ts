// A simulated class plays the formats in which all of it tries each word.
import type { PrivateAnswer } from "@/lib/db/generated/client";
import { formatOf } from "@/lib/engine/format-of";
import { closesAt } from "@/lib/engine/playing";
import { isLive, type Pair, type State, type Turn } from "@/lib/engine/state";
import { BETWEEN_TURNS_MS, NOISE, USUAL_MS, applied, normals, type SimulatedClass } from "./simulated-class";

/** The players whose number this divides choose among words, and the rest type. */
const CHOOSERS_ONE_IN = 4;
/** Someone who would need this many times the time allowed gives no answer at all. */
const SILENT_FROM = 4;

export interface SimulatedAnswer extends Omit<PrivateAnswer, "id" | "tableId" | "participantId"> {
  player: number;
}

/** Plays Partners or Everyone guesses to its end. Whoever would have guessed a word within its time gets it. */
export function playCounted(
  table: State,
  students: SimulatedClass,
): { state: State; answers: SimulatedAnswer[] } {
  const normal = normals(students.seed, "noise");
  const timeFor = (
    slip: number,
    { explainers: [explainer = -1], guessers: [guesser = -1] }: Pair,
  ): number => {
    const people = (students.explainers[explainer] ?? 0) + (students.guessers[guesser] ?? 0);
    return Math.round(USUAL_MS * Math.exp((students.words[slip] ?? 0) + people + normal(NOISE)));
  };
  const answers: SimulatedAnswer[] = [];
  let state = table;
  let now = state.at;

  const showHands = ({ number: turn, showings, lineups }: Turn): void => {
    for (const [showing, { slip, ms }] of showings.entries()) {
      for (const { side, pairs = [] } of lineups) {
        const count = pairs.filter((pair) => timeFor(slip, pair) < ms).length;
        state = applied(state, { type: "tally", turn, showing, side, count }, now);
      }
    }
  };
  const answer = ({ number: turn, showings, lineups: [{ explainers, guessers }] }: Turn): void => {
    for (const [showing, { slip, ms: allowedMs }] of showings.entries()) {
      const given = guessers.flatMap((player): SimulatedAnswer[] => {
        const ms = timeFor(slip, { explainers, guessers: [player] });
        const about = { turn, showing, slip, player, number: 0, hints: 0 };
        const kind = player % CHOOSERS_ONE_IN === 0 ? "word" : "typed";
        if (ms < allowedMs) return [{ ...about, kind, ms, result: "right", mistakenSlip: null }];
        // A wrong answer is the next word of the list, so that a hard word has one clear rival.
        const mistakenSlip = (slip + 1) % state.slipCount;
        return ms < SILENT_FROM * allowedMs
          ? [{ ...about, kind, ms: allowedMs, result: "wrong", mistakenSlip }]
          : [];
      });
      const right = given
        .filter(({ result }) => result === "right")
        .map(({ player, ms }) => ({ player, ms }));
      state = applied(state, { type: "collect", turn, showing, asked: guessers, right }, now, {
        kind: "server",
      });
      answers.push(...given);
    }
  };

  if (state.isPreviewing) state = applied(state, { type: "endPreview" }, now);
  while (isLive(state)) {
    const turn = state.turn.number;
    if (state.turn.phase === "ready") state = applied(state, { type: "start", turn }, now);
    now = (isLive(state) ? closesAt(state) : null) ?? now;
    state = applied(state, { type: "timeUp", turn }, now);
    if (state.turn) (formatOf(state.rules).hasBoard ? showHands : answer)(state.turn);
    now += BETWEEN_TURNS_MS;
    state = applied(state, { type: "next", turn }, now);
  }
  return { state, answers };
}
