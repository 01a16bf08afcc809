import { Check, Smartphone, WifiOff } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import type { Overview, SeatSummary } from "@/lib/play/frame";
import { useRoomAction, type RoomProps } from "./use-room-action";

/** A phone that asks to be the remote is not among them: it is let in by its code. */
export function waitingSeats(overview: Overview | undefined): SeatSummary[] {
  return overview?.seats.filter(({ status, kind }) => status === "waiting" && kind !== "remote") ?? [];
}

export function SeatsPanel({ game: { names, animals, tableCount }, overview }: RoomProps): ReactNode {
  const { t, i18n } = useTranslation("play");
  const { act, problem } = useRoomAction();
  const [pickedId, setPicked] = useState<string>();
  const isAtTables = Math.max(tableCount, overview.plan.length) > 1;
  const nameOf = ({ kind, player, tableNumber, name }: SeatSummary): string => {
    if (kind === "player") return player === null ? name : (names[player] ?? "");
    if (kind === "remote") return t("room.tab.remote");
    return isAtTables ? t("table", { number: (tableNumber ?? 0) + 1 }) : t("lobby.shared");
  };
  const idsOf = (seats: SeatSummary[]): string[] => seats.map(({ id }) => id);
  const waiting = waitingSeats(overview);
  const seated = overview.seats.filter(({ status }) => status === "seated");
  const students = seated.filter(({ kind }) => kind !== "remote");
  const removed = overview.seats.filter(({ status }) => status === "removed");
  const picked = seated.find(({ id }) => id === pickedId);
  const without = names.filter((_, player) => !seated.some((it) => it.player === player));

  return (
    <div className="flex flex-col gap-3">
      <Notice tone="problem">{problem}</Notice>
      {waiting.map((seat) => (
        <div key={seat.id} className="flex flex-wrap items-center gap-2 rounded-xl bg-gold-wash px-3 py-1">
          <p className="me-auto font-bold wrap-anywhere">
            {t(
              seat.name
                ? "seats.asksToJoin"
                : seat.kind === "table"
                  ? "seats.asksToShare"
                  : "seats.asksForSeat",
              { name: nameOf(seat) },
            )}
          </p>
          <Button look="primary" onClick={() => act({ type: "approve", seatIds: [seat.id] })}>
            <Check aria-hidden />
            {t("seats.approve")}
          </Button>
          <Button onClick={() => act({ type: "free", seatIds: [seat.id] })}>{t("seats.decline")}</Button>
        </div>
      ))}
      {waiting.filter(({ name }) => name).length > 1 && (
        <Button
          className="self-end"
          onClick={() => act({ type: "approve", seatIds: idsOf(waiting.filter(({ name }) => name)) })}
        >
          {t("seats.approveNames")}
        </Button>
      )}
      <div className="sticky top-0 flex min-h-14 flex-wrap items-center gap-2 rounded-xl bg-paper-deep px-3 py-1 font-bold">
        <bdi className="me-auto">
          {picked ? nameOf(picked) : t(seated.length > 0 ? "seats.hint" : "seats.none")}
        </bdi>
        {picked && (
          <Button onClick={() => act({ type: "free", seatIds: [picked.id] })}>{t("seats.free")}</Button>
        )}
        {picked && (
          <Button look="danger" onClick={() => act({ type: "remove", seatIds: [picked.id] })}>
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
                <span aria-hidden>{animals[seat.player]}</span>
              )}
              <bdi>{nameOf(seat)}</bdi>
              {!seat.isOnline && <WifiOff role="img" aria-label={t("tables.state.offline")} />}
            </Button>
          ))}
      </div>
      {seated.length > 0 && without.length > 0 && (
        <p className="text-ink-soft">{t("seats.without", { names: without })}</p>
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
    </div>
  );
}
