import { apply } from "@/lib/engine/apply";
import { chance } from "@/lib/engine/chance";
import { COUNTDOWN_MS, SECOND } from "@/lib/engine/clock";
import type { Command } from "@/lib/engine/commands";
import { formatOf } from "@/lib/engine/format-of";
import { passesLeft } from "@/lib/engine/marks";
import { closesAt } from "@/lib/engine/playing";
import type { Actor } from "@/lib/engine/rights";
import { isLive, type Lineup, type Live, type State } from "@/lib/engine/state";

export const USUAL_MS = 12 * SECOND;
export const NOISE = 0.55;
/** How long it takes to decide on a pass, and to change seats. */
const PASS_MS = 4 * SECOND;
export const BETWEEN_TURNS_MS = 20 * SECOND;

/** Each number is a logarithm of time: ln 2 doubles the time to a guess. */
export interface SimulatedClass {
  seed: string;
  /** How slow each word is, by slip. */
  words: number[];
  /** How slow each student is at explaining and at guessing, by player. */
  explainers: number[];
  guessers: number[];
  /** A word that would take longer than this is passed, while the rules allow it. */
  passesOverMs: number;
  /** The random part of one attempt's time. By default it is normally distributed. */
  noise?: (slip: number, timesShown: number) => number;
}

/** Gives normally distributed numbers, the same for the same seed and purpose. */
export function normals(seed: string, purpose: string): (deviation: number) => number {
  let draws = 0;
  const uniform = (): number => (chance(seed, purpose, draws++, 2 ** 32) + 0.5) / 2 ** 32;
  return (deviation) => deviation * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

export function applied(state: State, command: Command, at: number, actor?: Actor): State {
  const result = apply(state, command, Math.round(at), actor);
  if ("refusal" in result) throw new Error(`The simulated ${command.type} was refused: ${result.refusal}`);
  return result.state;
}

/** Plays a table through the engine, to its end or for some turns. It cannot make the choices that Salon needs. */
export function playSimulated(table: State, students: SimulatedClass, turns = Infinity): State {
  const normal = normals(students.seed, "noise");
  const { noise = () => normal(NOISE) } = students;
  const timesShown = new Map<number, number>();
  let state = table;
  let now = state.at;
  const send = (command: Command): void => {
    state = applied(state, command, now);
  };
  const mean = (skills: number[], players: number[]): number =>
    players.reduce((sum, player) => sum + (skills[player] ?? 0), 0) / players.length;
  const timeFor = (slip: number, { explainers, guessers }: Lineup): number => {
    const people = mean(students.explainers, explainers) + mean(students.guessers, guessers);
    return USUAL_MS * Math.exp((students.words[slip] ?? 0) + people + noise(slip, timesShown.get(slip) ?? 0));
  };

  const playWord = (live: Live): void => {
    const { number: turn, showings, lineups } = live.turn;
    const about = { turn, showing: showings.length - 1 };
    const [drawnAt, end] = [now, closesAt(live) ?? Infinity];
    const slip = showings.at(-1)?.slip ?? 0;
    const times = lineups
      .map((lineup) => ({ side: lineup.side, ms: timeFor(slip, lineup) }))
      .sort((a, b) => a.ms - b.ms);
    timesShown.set(slip, (timesShown.get(slip) ?? 0) + 1);
    if (
      times.every(({ ms }) => ms > students.passesOverMs) &&
      passesLeft(live) !== 0 &&
      now + PASS_MS < end
    ) {
      now += PASS_MS;
      return send({ type: "pass", ...about });
    }
    for (const { side, ms } of times) {
      now = Math.min(Math.round(drawnAt + ms), end);
      if (now === end) return send({ type: "timeUp", turn });
      send({ type: "guess", ...about, ...(formatOf(live.rules).isSimultaneous && { by: [side] }) });
    }
  };

  if (state.isPreviewing) send({ type: "endPreview" });
  for (let played = 0; isLive(state) && played < turns; played++) {
    const turn = state.turn.number;
    if (state.turn.phase === "ready") send({ type: "start", turn });
    now += COUNTDOWN_MS;
    while (isLive(state) && state.turn.phase === "playing") playWord(state);
    now += BETWEEN_TURNS_MS;
    send(played + 1 < turns ? { type: "next", turn } : { type: "finish" });
  }
  return state;
}
