import type { ComponentType } from "react";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import type { Format } from "@/lib/engine/rules";
import { GuessingStage } from "../guessing/guessing-stage";
import { BoardStage } from "../partners/board-stage";
import { TurnStage } from "./turn-stage";
import { EveryTeam, FeaturedPlayer, OneToOne } from "./up-next";

/** What the projector shows during a turn of each format. */
export const FORMAT_STAGES: Record<Format, ComponentType<{ turn: ShownTurn }>> = {
  partners: BoardStage,
  everyone: GuessingStage,
  race: ({ turn }) => <TurnStage turn={turn} upNext={<EveryTeam turn={turn} />} />,
  hotSeat: ({ turn }) => (
    <TurnStage turn={turn} upNext={<FeaturedPlayer turn={turn} prompt="ready.hotSeat" />} />
  ),
  threeRounds: ({ turn }) => (
    <TurnStage turn={turn} upNext={<FeaturedPlayer turn={turn} prompt="ready.threeRounds" />} />
  ),
  salon: ({ turn }) => <TurnStage turn={turn} upNext={<FeaturedPlayer turn={turn} prompt="ready.salon" />} />,
  pairs: ({ turn }) => <TurnStage turn={turn} upNext={<OneToOne turn={turn} />} />,
  personal: ({ turn }) => <TurnStage turn={turn} upNext={<OneToOne turn={turn} />} />,
};
