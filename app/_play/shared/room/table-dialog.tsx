import { Gavel, UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { Dialog } from "@/app/_ui/dialog";
import { Notice } from "@/app/_ui/notice";
import { ApiError, api } from "@/lib/client/api";
import type { RoomAction } from "@/lib/games/live/room-actions";
import { useGame } from "../game-context";
import { useRoomAction, type RoomProps } from "./use-room-action";

type Move = Extract<RoomAction, { type: "move" }>;

interface Props extends RoomProps {
  number: number;
  onStepIn: (number: number) => void;
  onClose: () => void;
}

/** Lets the teacher take over a table, move its students to other tables, or add a late arrival to it. */
export function TableDialog({
  game: { names, former },
  overview: { tables },
  number,
  onStepIn,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { gameId } = useGame().info;
  const { run, problem, dismiss } = useRoomAction();
  const [endingMove, setEndingMove] = useState<Move>();
  const [picked, setPicked] = useState<number>();
  const absent = names.flatMap((_, player) =>
    former.includes(player) || tables.some((it) => it.players.includes(player)) ? [] : player,
  );
  const send = async (move: Move): Promise<void> => {
    await api("POST", `/api/games/${gameId}/room`, move);
    setPicked(undefined);
  };
  const move = (player: number, table: number | null): void =>
    run(async () => {
      try {
        await send({ type: "move", player, table, mayFinish: false });
      } catch (error) {
        if (!(error instanceof ApiError) || error.code !== "play:problem.endsTable") throw error;
        setEndingMove({ type: "move", player, table });
      }
    });
  const row = "flex flex-wrap gap-1.5";
  return (
    <Dialog title={t("table", { number: number + 1 })} onClose={onClose}>
      <Button look="primary" onClick={() => onStepIn(number)}>
        <Gavel aria-hidden />
        {t("tables.stepIn")}
      </Button>
      <p className="font-bold text-ink-soft">{t("tables.moveHint")}</p>
      <div className={row}>
        {tables[number]?.players.map((player) => (
          <Button
            key={player}
            look={player === picked ? "primary" : "secondary"}
            aria-pressed={player === picked}
            onClick={() => {
              dismiss();
              setPicked(player === picked ? undefined : player);
            }}
          >
            <bdi>{names[player]}</bdi>
          </Button>
        ))}
      </div>
      {picked !== undefined && (
        <div className={`${row} rounded-xl bg-paper-deep p-2`}>
          {tables
            .filter((it) => it.number !== number && it.turn)
            .map((it) => (
              <Button key={it.id} size="small" onClick={() => move(picked, it.number)}>
                {t("tables.moveTo", { number: it.number + 1 })}
              </Button>
            ))}
          <Button size="small" onClick={() => move(picked, null)}>
            {t("screen:players.leave")}
          </Button>
        </div>
      )}
      {absent.length > 0 && tables[number]?.turn && (
        <section className={row}>
          <h3 className="w-full font-bold text-ink-soft">{t("screen:players.absent")}</h3>
          {absent.map((player) => (
            <Button
              key={player}
              size="small"
              aria-label={t("screen:players.join", { name: names[player] })}
              onClick={() => move(player, number)}
            >
              <UserPlus aria-hidden />
              <bdi>{names[player]}</bdi>
            </Button>
          ))}
        </section>
      )}
      <Notice tone="problem">{problem}</Notice>
      {endingMove && (
        <ConfirmDialog
          title={t("tables.endOneTitle", { number: number + 1 })}
          confirm={t("tables.endOne")}
          onConfirm={() => send(endingMove)}
          onClose={() => setEndingMove(undefined)}
        >
          {t("problem.endsTable")}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
