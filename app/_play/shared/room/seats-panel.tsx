import { Smartphone, WifiOff } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { Emoji } from "@/app/_ui/emoji";
import { Notice } from "@/app/_ui/notice";
import { ApiError, api } from "@/lib/client/api";
import type { Overview, SeatSummary } from "@/lib/engine/protocol/frame";
import type { RoomAction } from "@/lib/games/live/room-actions";
import { useGame } from "../game-context";
import { AddNames } from "./add-names";
import { SeatRequests } from "./seat-requests";
import { useRoomAction, type RoomProps } from "./use-room-action";

type Removal = Extract<RoomAction, { type: "removeName" } | { seatIds: string[] }>;

/** The seats that wait for approval. A phone that asks to be the remote is left out, since only its code lets it in. */
export function waitingSeats(overview: Overview | undefined): SeatSummary[] {
  return overview?.seats.filter(({ status, kind }) => status === "waiting" && kind !== "remote") ?? [];
}

export function SeatsPanel({
  game: { names, animals, former, tableCount },
  overview,
  isPublic,
}: RoomProps & { isPublic: boolean }): ReactNode {
  const { t, i18n } = useTranslation("play");
  const { gameId, isUnnamed } = useGame().info;
  const { act, run, problem } = useRoomAction();
  const [ending, setEnding] = useState<{ removal: Removal; number: number }>();
  // A seat's id, or the number of a player who has no seat.
  const [pickedId, setPicked] = useState<string | number>();
  const { hasClass } = overview;
  const isAtTables = Math.max(tableCount, overview.plan.length) > 1;
  const nameOf = ({ kind, player, tableNumber }: SeatSummary): string => {
    if (kind === "player") return names[player ?? -1] ?? "";
    if (kind === "remote") return t("room.tab.remote");
    return isAtTables ? t("table", { number: (tableNumber ?? 0) + 1 }) : t("lobby.shared");
  };
  const idsOf = (seats: SeatSummary[]): string[] => seats.map(({ id }) => id);
  const seated = overview.seats.filter(({ status }) => status === "seated");
  const students = seated.filter(({ kind }) => kind !== "remote");
  const removed = overview.seats.filter(({ status }) => status === "removed");
  const picked = seated.find(({ id }) => id === pickedId);
  const without = names.flatMap((_, player) =>
    isUnnamed || former.includes(player) || seated.some((it) => it.player === player) ? [] : player,
  );
  const removable = hasClass ? [] : without;
  const pickedPlayer = picked?.player ?? removable.find((player) => player === pickedId);
  const hint =
    seated.length + removable.length === 0
      ? "seats.none"
      : hasClass || isUnnamed
        ? "seats.hint"
        : "seats.hintNoClass";
  const send = async (removal: Removal): Promise<void> => {
    await api("POST", `/api/games/${gameId}/room`, removal);
  };
  const remove = (removal: Removal): void =>
    run(async () => {
      try {
        await send({ ...removal, mayFinish: false });
      } catch (error) {
        if (!(error instanceof ApiError) || error.code !== "play:problem.endsTable") throw error;
        const table = overview.tables.find(({ players }) => players.includes(pickedPlayer ?? -1));
        setEnding({ removal, number: (table?.number ?? 0) + 1 });
      }
    });

  return (
    <div className="flex flex-col gap-3">
      <Notice tone="problem">{problem}</Notice>
      <SeatRequests waiting={waitingSeats(overview)} nameOf={nameOf} isPublic={isPublic} act={act} />
      <div className="sticky top-0 flex min-h-14 flex-wrap items-center gap-2 rounded-xl bg-paper-deep px-3 py-1 font-bold">
        <bdi className="me-auto">{picked ? nameOf(picked) : (names[pickedPlayer ?? -1] ?? t(hint))}</bdi>
        {picked && (
          <Button onClick={() => act({ type: "free", seatIds: [picked.id] })}>{t("seats.free")}</Button>
        )}
        {!hasClass && pickedPlayer !== undefined && (
          <Button look="danger" onClick={() => remove({ type: "removeName", player: pickedPlayer })}>
            {t("seats.removeName")}
          </Button>
        )}
        {picked && (
          <Button look="danger" onClick={() => remove({ type: "remove", seatIds: [picked.id] })}>
            {t("seats.remove")}
          </Button>
        )}
      </div>
      <div className="flex flex-wrap gap-1.5">
        {seated
          .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), i18n.language))
          .map((seat) => (
            <Button
              key={seat.id}
              size="small"
              look={seat === picked ? "primary" : "secondary"}
              aria-pressed={seat === picked}
              onClick={() => setPicked(seat === picked ? undefined : seat.id)}
            >
              {seat.player === null ? (
                <Smartphone aria-hidden />
              ) : (
                <Emoji emoji={animals[seat.player] ?? ""} label="" />
              )}
              <bdi>{nameOf(seat)}</bdi>
              {!seat.isOnline && <WifiOff role="img" aria-label={t("tables.state.offline")} />}
            </Button>
          ))}
        {removable.map((player) => (
          <Button
            key={player}
            size="small"
            look={player === pickedId ? "primary" : "secondary"}
            className="border-dashed"
            aria-pressed={player === pickedId}
            onClick={() => setPicked(player === pickedId ? undefined : player)}
          >
            <bdi>{names[player]}</bdi>
          </Button>
        ))}
      </div>
      {!hasClass && !isUnnamed && seated.some(({ kind }) => kind === "table") && <AddNames />}
      {seated.length > 0 && without.length > 0 && (
        <p className="text-ink-soft">
          {t("seats.without", { names: without.map((player) => names[player]) })}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {students.length > 1 && (
          <Button size="small" onClick={() => act({ type: "free", seatIds: idsOf(students) })}>
            {t("seats.freeAll")}
          </Button>
        )}
        {removed.length > 0 && (
          <Button size="small" onClick={() => act({ type: "free", seatIds: idsOf(removed) })}>
            {t("seats.letBack", { count: removed.length })}
          </Button>
        )}
      </div>
      {ending && (
        <ConfirmDialog
          title={isAtTables ? t("tables.endOneTitle", { number: ending.number }) : t("seats.endTitle")}
          confirm={t(isAtTables ? "tables.endOne" : "seats.removeAndEnd")}
          onConfirm={() => send(ending.removal)}
          onClose={() => setEnding(undefined)}
        >
          {t(isAtTables ? "problem.endsTable" : "seats.endsGame")}
        </ConfirmDialog>
      )}
    </div>
  );
}
