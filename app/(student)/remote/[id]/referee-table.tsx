import { Play, Settings2, TimerReset, TriangleAlert, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PhoneMain } from "@/app/_play/phone/phone-parts";
import { PhoneStage } from "@/app/_play/phone/phone-stage";
import { TapRow, tapClass } from "@/app/_play/phone/tap";
import { unlessDoubleTap } from "@/app/_play/shared/double-tap";
import { useGame } from "@/app/_play/shared/game-context";
import { TableMenu } from "@/app/_play/shared/menu/table-menu";
import { EndButtons } from "@/app/_play/shared/room/end-buttons";
import { useTable } from "@/app/_play/shared/table-context";
import { EXTRA_SECONDS } from "@/app/_play/shared/use-moment";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { randomId } from "@/lib/client/random-id";
import { callServer } from "@/lib/client/table-api";
import { PlayAgainTap, ResumeAllTap } from "./room-taps";

/** What a student's device shows, with the word always there, and the referee's tools above it. */
export function RefereeTable(): ReactNode {
  const { t } = useTranslation("screen");
  const { id, view, version, canUndo, send } = useTable();
  const isHeld = Boolean(useGame().frame?.table?.hostId);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { turn } = view;
  const playing = turn?.phase === "playing" ? turn : undefined;
  // For a laptop that died while it ran the table.
  const takeOver = (): void =>
    void callServer("POST", `/api/tables/${id}/host`, {
      hostId: randomId(),
      force: true,
      queued: [],
    });
  return (
    <>
      <div className="flex shrink-0 flex-wrap gap-1 px-3 pt-2">
        {isHeld && (
          <Button size="small" onClick={takeOver}>
            {t("link.takeOver")}
          </Button>
        )}
        <Button
          size="small"
          disabled={!canUndo}
          onClick={(event) => unlessDoubleTap("undo", event, () => send({ type: "undo", version }))}
        >
          <Undo2 aria-hidden />
          {t("control.undo")}
        </Button>
        {playing && playing.clock.limitMs !== null && (
          <Button
            size="small"
            onClick={(event) =>
              unlessDoubleTap("time", event, () =>
                send({ type: "addTime", turn: playing.number, seconds: EXTRA_SECONDS }),
              )
            }
          >
            <TimerReset aria-hidden />
            {t("control.addTime", { seconds: EXTRA_SECONDS })}
          </Button>
        )}
        {playing && playing.lastAnswerMs > 0 && (
          <Button
            size="small"
            onClick={(event) =>
              unlessDoubleTap("signal", event, () =>
                send({ type: "signal", turn: playing.number, showing: playing.showings.length - 1 }),
              )
            }
          >
            <TriangleAlert aria-hidden />
            {t(playing.isWarned ? "control.removeWord" : "control.warn")}
          </Button>
        )}
        <Button
          size="small"
          aria-label={t("tool.menu")}
          className="ms-auto"
          onClick={() => setMenuOpen(true)}
        >
          <Settings2 aria-hidden />
        </Button>
      </div>
      <PhoneMain>
        <PhoneStage />
        {view.preview && (
          <TapRow>
            <button type="button" className={tapClass("main")} onClick={() => send({ type: "endPreview" })}>
              <Play aria-hidden />
              {t("preview.begin")}
            </button>
          </TapRow>
        )}
        <ResumeAllTap />
        <PlayAgainTap />
      </PhoneMain>
      {isMenuOpen && (
        <Dialog title={t("tool.menu")} onClose={() => setMenuOpen(false)}>
          <TableMenu />
          {turn && <EndButtons onEnded={() => setMenuOpen(false)} />}
        </Dialog>
      )}
    </>
  );
}
