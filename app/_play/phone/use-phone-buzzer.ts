import { useState } from "react";
import { useGame } from "@/app/_play/shared/game-context";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { useBuzzer } from "@/app/_play/shared/use-buzzer";
import type { Moment } from "@/app/_play/shared/use-moment";
import type { Phone } from "./use-phone";

const STAND_IN_MS = { after: 1500, spread: 3000 };

/**
 * The explainer's device reports that time is up. In case it is offline, the other devices do so after a random delay,
 * so that they do not all send at once.
 */
export function usePhoneBuzzer(turn: ShownTurn, moment: Moment | null, phone: Phone): void {
  const [standInMs] = useState(() => STAND_IN_MS.after + Math.random() * STAND_IN_MS.spread);
  const player = useGame().frame?.seat?.player;
  const [{ explainers, guessers }] = turn.lineups;
  // Where the app explains, the first guesser stands in for it.
  const isFirstGuesser = explainers.length === 0 && player === guessers[0];
  useBuzzer(
    turn,
    moment,
    isFirstGuesser || phone.may({ type: "endTurn", turn: turn.number }) ? 0 : standInMs,
  );
}
