import type { ComponentType } from "react";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import type { Format } from "@/lib/engine/rules";
import { BoardStage } from "./board-stage";
import { GuessingStage } from "./guessing/guessing-stage";
import { TurnStage } from "./turn-stage";

/** What a phone shows during a turn of each format. */
export const FORMAT_STAGES: Record<Format, ComponentType<{ turn: ShownTurn }>> = {
  partners: BoardStage,
  everyone: GuessingStage,
  race: TurnStage,
  hotSeat: TurnStage,
  threeRounds: TurnStage,
  salon: TurnStage,
  pairs: TurnStage,
  personal: TurnStage,
};
