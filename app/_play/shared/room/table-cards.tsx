import {
  Flag,
  Hourglass,
  MessageCircle,
  Pause,
  TriangleAlert,
  Trophy,
  WifiOff,
  type LucideIcon,
} from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { teamColour } from "@/app/_ui/team";
import { tableState, type TableState } from "@/lib/engine/protocol/table-status";
import { useGame } from "../game-context";
import { momentAt } from "../use-moment";
import { TableDialog } from "./table-dialog";
import type { RoomProps } from "./use-room-action";

const TROUBLE = "bg-bad-wash text-bad";
const LOOKS: Record<TableState, [LucideIcon, string]> = {
  playing: [MessageCircle, "bg-accent-wash text-accent-deep"],
  waiting: [Hourglass, "bg-paper-deep"],
  paused: [Pause, "bg-gold-wash"],
  finished: [Flag, "bg-good-wash text-good"],
  stuck: [TriangleAlert, "bg-gold"],
  offline: [WifiOff, TROUBLE],
  noDevice: [WifiOff, TROUBLE],
  noHat: [WifiOff, TROUBLE],
};

/** The server's time, once a second, and when the room was last paused. */
function useTimes(isPaused: boolean): { now: number; since: number } {
  const { clock } = useGame().feed;
  const [times, setTimes] = useState(() => ({ now: clock.now(), since: 0 }));
  useEffect(() => {
    const tick = (): void =>
      setTimes(({ since }) => ({ now: clock.now(), since: isPaused ? clock.now() : since }));
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [clock, isPaused]);
  return times;
}

/** A card for each table, which opens that table's dialog. Sizes are in em, so that `Fit` can scale the cards. */
export function TableCards({
  game,
  overview,
  onStepIn,
}: RoomProps & { onStepIn: (number: number) => void }): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { now, since } = useTimes(game.isPaused);
  const [opened, setOpened] = useState<number>();
  const { tables, seats } = overview;
  return (
    <>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(10.5em,1fr))] gap-[0.5em] p-[0.2em]">
        {tables.map((table) => {
          const { number, turn, players, leaders, guessed } = table;
          const state = tableState(table, seats, now, since, game.isPaused);
          const [Icon, look] = LOOKS[state];
          const seconds = turn ? momentAt(turn, now).seconds : 0;
          return (
            <li key={number} data-team={teamColour(number)} className="flex">
              <button
                type="button"
                onClick={() => setOpened(number)}
                className="card flex min-w-0 grow flex-col gap-[0.25em] p-[0.3em] text-start"
              >
                <span className="team-fill flex w-full items-center justify-between gap-[0.5em] rounded-[0.5em] px-[0.4em] py-[0.15em] font-black">
                  {t("table", { number: number + 1 })}{" "}
                  <span key={guessed} className="animate-pop text-[1.5em] leading-none">
                    {t("screen:number", { value: guessed })}
                  </span>
                </span>
                <span className="flex grow flex-wrap content-start gap-x-[0.6em] px-[0.6em] text-[0.62em] leading-snug wrap-anywhere">
                  {players.map((player) => (
                    <bdi
                      key={player}
                      className={turn?.explainers.includes(player) ? "font-black underline" : ""}
                    >
                      {!turn && leaders.includes(player) && (
                        <Trophy
                          role="img"
                          aria-label={t("tables.winner")}
                          className="inline size-[1em] fill-gold"
                        />
                      )}{" "}
                      {game.names[player]}
                    </bdi>
                  ))}
                </span>
                <span
                  className={`flex w-full items-center gap-[0.3em] rounded-[0.6em] px-[0.5em] py-[0.15em] text-[0.7em] font-extrabold ${look}`}
                >
                  <Icon aria-hidden className="size-[1em] shrink-0" />
                  {t(`tables.state.${state}`, { seconds })}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {opened !== undefined && (
        <TableDialog
          game={game}
          overview={overview}
          onStepIn={onStepIn}
          number={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
