import { Check, Eye } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import type { SeatSummary } from "@/lib/engine/protocol/frame";
import type { RoomAction } from "@/lib/games/live/room-actions";
import { deviceNumberOf } from "@/lib/games/seats/device-number";

interface Props {
  waiting: SeatSummary[];
  nameOf: (seat: SeatSummary) => string;
  /** The class can see this screen. */
  isPublic: boolean;
  act: (action: RoomAction) => void;
}

/**
 * Lists the devices that wait for approval. A typed name could be rude, so the projector hides each new one until the
 * teacher asks to see it.
 */
export function SeatRequests({ waiting, nameOf, isPublic, act }: Props): ReactNode {
  const { t } = useTranslation("play");
  const [shownIds, setShownIds] = useState<string[]>([]);
  const typedIds = waiting.filter(({ name }) => name).map(({ id }) => id);
  const readIds = typedIds.filter((id) => !isPublic || shownIds.includes(id));
  const question = (seat: SeatSummary): string => {
    if (!seat.name)
      return t(seat.kind === "table" ? "seats.asksToShare" : "seats.asksForSeat", { name: nameOf(seat) });
    const name = readIds.includes(seat.id)
      ? seat.name
      : t("seats.ticket", { ticket: deviceNumberOf(seat.id) });
    return t("seats.asksToJoin", { name });
  };
  return (
    <>
      {/* This row stays once all names are shown, so that a new name does not shift the buttons below it. */}
      {isPublic && typedIds.length > 0 && (
        <div className="flex flex-wrap items-center gap-2">
          <p className="grow basis-64">{t("seats.namesAreHidden")}</p>
          <Button disabled={readIds.length === typedIds.length} onClick={() => setShownIds(typedIds)}>
            <Eye aria-hidden />
            {t("seats.showNames")}
          </Button>
        </div>
      )}
      {waiting.map((seat) => (
        <div key={seat.id} className="flex flex-wrap items-center gap-2 rounded-xl bg-gold-wash px-3 py-1">
          <p className="me-auto font-bold wrap-anywhere">{question(seat)}</p>
          <Button look="primary" onClick={() => act({ type: "approve", seatIds: [seat.id] })}>
            <Check aria-hidden />
            {t("seats.approve")}
          </Button>
          <Button onClick={() => act({ type: "free", seatIds: [seat.id] })}>{t("seats.decline")}</Button>
        </div>
      ))}
      {readIds.length > 1 && (
        <Button className="self-end" onClick={() => act({ type: "approve", seatIds: readIds })}>
          {t("seats.approveNames")}
        </Button>
      )}
    </>
  );
}
