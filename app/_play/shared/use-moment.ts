import { useEffect, useEffectEvent, useReducer } from "react";
import { SECOND, elapsed } from "@/lib/engine/clock";
import { useGameBasics } from "./game-context";
import type { ShownTurn } from "./table-context";

const TICK_MS = 100;
export const LAST_SECONDS = 5;
export const EXTRA_SECONDS = 10;

/** What the clock shows. It changes as time passes, whereas the game's state changes only by commands. */
export interface Moment {
  phase: "paused" | "countdown" | "play" | "lastAnswer" | "over";
  /** The seconds left in this phase or, in a turn with no limit, the seconds played. */
  seconds: number;
}

export function momentAt(
  { clock, lastAnswerMs }: Pick<ShownTurn, "clock" | "lastAnswerMs">,
  now: number,
): Moment {
  const used = elapsed(clock, now);
  const left = clock.limitMs === null ? Infinity : clock.limitMs - used;
  const seconds = left === Infinity ? Math.floor(used / SECOND) : Math.max(0, Math.ceil(left / SECOND));
  if (clock.since === null) return { phase: "paused", seconds };
  if (now < clock.since && used === 0)
    return { phase: "countdown", seconds: Math.ceil((clock.since - now) / SECOND) };
  if (left > 0) return { phase: "play", seconds };
  if (left + lastAnswerMs > 0)
    return { phase: "lastAnswer", seconds: Math.ceil((left + lastAnswerMs) / SECOND) };
  return { phase: "over", seconds: 0 };
}

/**
 * Renders again only when the display changes, which is once a second, or when the part of it that `watched` picks
 * does. Null unless a turn is in play.
 */
export function useMoment(
  turn: ShownTurn | null,
  watched?: (moment: Moment, limitMs: number | null) => unknown,
): Moment | null {
  const { clock } = useGameBasics().feed;
  const [, render] = useReducer((count: number) => count + 1, 0);
  const playing = turn?.phase === "playing" ? turn : null;
  const moment = playing && momentAt(playing, clock.now());
  const check = useEffectEvent(() => {
    if (!playing || !moment) return;
    const part = (it: Moment): string => JSON.stringify(watched ? watched(it, playing.clock.limitMs) : it);
    if (part(momentAt(playing, clock.now())) !== part(moment)) render();
  });
  const isPlaying = playing !== null;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => check(), TICK_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);
  return moment;
}
