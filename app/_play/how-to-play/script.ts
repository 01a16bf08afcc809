import { formatOf } from "@/lib/engine/format-of";
import type { Mode } from "@/lib/engine/modes";
import type { Format } from "@/lib/engine/rules";
import type { TurnView } from "@/lib/engine/view-types";
import type { Example } from "@/lib/games/live/how-to-play";

/** What a demonstration acts out. */
export interface Play {
  format: Format;
  mode: Mode;
  /** The hat gives the clues, in place of a player. */
  appExplains: boolean;
  example: Example;
}

export const BEATS = ["places", "word", "firstClue", "secondClue", "answer", "point"] as const;
export type Beat = (typeof BEATS)[number];

export function hasReached(beat: Beat, wanted: Beat): boolean {
  return BEATS.indexOf(beat) >= BEATS.indexOf(wanted);
}

/** Each rule lasts until its last beat, which is also its still picture. */
export const RULES = [
  { name: "who", lastBeat: "word" },
  { name: "how", lastBeat: "secondClue" },
  { name: "win", lastBeat: "point" },
] as const satisfies { name: string; lastBeat: Beat }[];
export type RuleName = (typeof RULES)[number]["name"];

export function ruleAt(beat: Beat): RuleName {
  return RULES.find(({ lastBeat }) => hasReached(lastBeat, beat))?.name ?? "win";
}

export interface Actor {
  role: "explainer" | "guesser" | "listener";
  team: number;
  /** The middle of the figure, in hundredths of the scene's width. */
  x: number;
  /** What the word earns them. */
  points?: number;
}

/** Who stands where. The first guesser is the one who gets the word first. */
export function castOf({ format, appExplains }: Play): Actor[] {
  const { featured, audience, isSimultaneous, isSport, hasBoard, hasPrivateAnswers } = formatOf({ format });
  if (isSimultaneous) {
    return [
      { role: "explainer", team: 0, x: 31 },
      { role: "guesser", team: 0, x: 50, points: hasBoard ? undefined : 2 },
      { role: "guesser", team: 1, x: 69, points: hasBoard ? undefined : 1 },
      { role: "explainer", team: 1, x: 87 },
    ];
  }
  if (featured === "guessers") {
    return [
      { role: "explainer", team: 0, x: 35 },
      { role: "guesser", team: 0, x: 60, points: 1 },
      { role: "explainer", team: 0, x: 85 },
    ];
  }
  const explainer: Actor = { role: "explainer", team: 0, x: 35 };
  const room = (...actors: Omit<Actor, "x">[]): Actor[] =>
    actors.map((actor, place) => ({ ...actor, x: 57 + 16 * place }));
  if (hasPrivateAnswers) {
    const guessers = room(
      ...[90, 70, 60].map((points, at) => ({ role: "guesser" as const, team: at + 1, points })),
    );
    return appExplains ? guessers : [{ ...explainer, points: 100 }, ...guessers];
  }
  if (audience === "otherSides") {
    return [
      { ...explainer, points: 2 },
      ...room(
        { role: "guesser", team: 1, points: 1 },
        { role: "guesser", team: 2 },
        { role: "guesser", team: 3 },
      ),
    ];
  }
  const scoresAlone = audience === "scheduledPartner";
  const other = isSport ? ({ role: "listener", team: 7 } as const) : ({ role: "guesser", team: 0 } as const);
  return [
    { ...explainer, points: scoresAlone ? 1 : undefined },
    ...room({ role: "guesser", team: scoresAlone ? 1 : 0, points: 1 }, other, other),
  ];
}

type TurnInPlay = Pick<TurnView<unknown, unknown>, "mode" | "phase" | "lineups">;

/** The game as it is played in this turn. A task card that is still face down has set no mode. */
export function playInTurn(game: Play, turn: TurnInPlay | null): Play {
  if (!turn || (formatOf(game).hasTaskCards && turn.phase === "ready")) return game;
  return { ...game, mode: turn.mode, appExplains: turn.lineups[0].explainers.length === 0 };
}

/** The card judges spoken clues in the traditional formats. It would call a mime's gestures a foul. */
export function usesRefereesCard(play: Play): boolean {
  const { isSport, hasTaskCards } = formatOf(play);
  return Boolean(isSport ?? hasTaskCards) && play.mode === "explain";
}
