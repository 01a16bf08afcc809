import { Gavel, UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Notice } from "@/app/_ui/notice";
import { useRoomAction, type RoomProps } from "./use-room-action";

interface Props extends RoomProps {
  number: number;
  onStepIn: (number: number) => void;
  onClose: () => void;
}

/** Pick a student, then the table that they go to. */
export function TableDialog({
  game: { names },
  overview: { tables },
  number,
  onStepIn,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { act, problem } = useRoomAction();
  const [picked, setPicked] = useState<number>();
  const absent = names.flatMap((_, player) =>
    tables.some((it) => it.players.includes(player)) ? [] : player,
  );
  const move = (player: number, table: number | null): void =>
    act({ type: "move", player, table }, () => setPicked(undefined));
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
            onClick={() => setPicked(player === picked ? undefined : player)}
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
    </Dialog>
  );
}
