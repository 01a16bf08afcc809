import { UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import type { TableCommand } from "@/lib/engine/commands";
import { formatOf } from "@/lib/engine/format-of";
import { useGame } from "../game-context";
import { SideBadge } from "../side";
import { useTable } from "../table-context";

/** Lets the teacher pick a student to skip, swap in or take out, and add one who has arrived late. */
export function PlayersPanel(): ReactNode {
  const { t } = useTranslation("screen");
  const { id, view, names, send } = useTable();
  const { overview, game } = useGame().frame ?? {};
  const tables = overview?.tables;
  const [player, setPlayer] = useState<number>();
  const { turn, sides, seating } = view;
  if (!turn) return null;

  const present = sides.flatMap(({ players }) => players);
  const seated = [...present, ...(tables ?? []).flatMap((it) => (it.id === id ? [] : it.players))];
  const absent = names.flatMap((_, index) =>
    seated.includes(index) || game?.former.includes(index) ? [] : index,
  );
  const groups = seating === "teams" ? sides.map(({ players }) => players) : [present];
  const isUp = turn.lineups.some((lineup) => lineup[formatOf(view).featured][0] === player);
  // On a board everyone plays, so there is no turn to skip or to take.
  const isWaiting = (turn.phase === "ready" || turn.phase === "choose") && !formatOf(view).hasBoard;
  // Only a member of the playing team may step in, since anyone else would give their own team a second turn.
  const mayStepIn =
    seating !== "teams" ||
    turn.lineups.some(({ side }) => player !== undefined && sides[side]?.players.includes(player));
  const about = { turn: turn.number, player: player ?? 0 };
  const actions: [label: string, isOffered: boolean, command: TableCommand][] = [
    [t("players.skip"), isWaiting && isUp, { type: "skip", ...about }],
    [t("players.swap"), isWaiting && !isUp && mayStepIn, { type: "swap", ...about }],
    [
      t("players.swapGuesser"),
      isWaiting && !isUp && formatOf(view).audience === "scheduledPartner",
      { type: "swap", ...about, asGuesser: true },
    ],
    [t("players.leave"), true, { type: "leave", player: about.player }],
  ];

  return (
    <div className="flex flex-col gap-3">
      <div className="sticky top-0 flex min-h-14 flex-wrap items-center gap-2 rounded-xl bg-paper-deep px-3 py-1 font-bold">
        <bdi className="me-auto">{player === undefined ? t("players.hint") : names[player]}</bdi>
        {player !== undefined &&
          actions.map(
            ([label, isOffered, command]) =>
              isOffered && (
                <Button
                  key={label}
                  onClick={() => {
                    send(command);
                    setPlayer(undefined);
                  }}
                >
                  {label}
                </Button>
              ),
          )}
      </div>
      {groups.map((players, side) => (
        <div key={side} className="flex flex-wrap items-center gap-1.5 font-black">
          {seating === "teams" && (
            <span className="w-36">
              <SideBadge side={side} />
            </span>
          )}
          {players.map((it) => (
            <Button
              key={it}
              size="small"
              look={it === player ? "primary" : "secondary"}
              aria-pressed={it === player}
              onClick={() => setPlayer(it)}
            >
              <bdi>{names[it]}</bdi>
            </Button>
          ))}
        </div>
      ))}
      {absent.length > 0 && (
        <section className="flex flex-wrap items-center gap-1.5">
          <h3 className="w-full font-black">{t("players.absent")}</h3>
          {absent.map((it) => (
            <Button
              key={it}
              size="small"
              aria-label={t("players.join", { name: names[it] })}
              onClick={() => send({ type: "join", player: it })}
            >
              <UserPlus aria-hidden />
              <bdi>{names[it]}</bdi>
            </Button>
          ))}
        </section>
      )}
    </div>
  );
}
