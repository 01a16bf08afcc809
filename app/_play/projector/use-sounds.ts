import { useEffect, useRef } from "react";
import { useTable } from "@/app/_play/shared/table-context";
import { LAST_SECONDS, useMoment, type Moment } from "@/app/_play/shared/use-moment";
import { playSound, type Sound } from "@/app/_ui/sounds";
import { usePreference } from "@/app/_ui/use-preference";

interface Heard {
  turn: number | undefined;
  phase: Moment["phase"] | undefined;
  seconds: number;
  hasLimit: boolean;
  guesses: number;
  fouls: number;
}

function soundOf(before: Heard, now: Heard): Sound | undefined {
  if (now.turn === undefined) return before.turn === undefined ? undefined : "fanfare";
  const isSameTurn = now.turn === before.turn;
  if (isSameTurn && now.guesses > before.guesses) return "guess";
  if (isSameTurn && now.fouls > before.fouls) return "foul";
  if (before.phase === "countdown" && now.phase === "play") return "start";
  const wasEnding = before.phase === "play" && before.hasLimit && before.seconds <= 1;
  if (wasEnding && now.phase !== "play" && now.phase !== "paused") return "time";
  const isCounting =
    now.phase === "countdown" || (now.phase === "play" && now.hasLimit && now.seconds <= LAST_SECONDS);
  return isCounting && now.seconds !== before.seconds ? "tick" : undefined;
}

/** Plays a sound when the view changes. A follower is silent, or two windows on one laptop would echo. */
export function useSounds(): void {
  const {
    view: { turn },
    mayAct,
  } = useTable();
  const [isOn] = usePreference("sound");
  const moment = useMoment(turn);
  const last = useRef<Heard>(undefined);
  useEffect(() => {
    const showings = turn?.showings ?? [];
    const now = {
      turn: turn?.number,
      phase: moment?.phase,
      seconds: moment?.seconds ?? 0,
      hasLimit: Boolean(turn?.clock.limitMs),
      guesses: showings.reduce(
        (sum, it) => sum + (it.guessedBy.length || Number(it.outcome === "guessed")),
        0,
      ),
      fouls: showings.filter(({ outcome }) => outcome === "fouled" || outcome === "removed").length,
    };
    const sound = last.current && soundOf(last.current, now);
    if (sound && isOn && mayAct) playSound(sound);
    last.current = now;
  });
}
