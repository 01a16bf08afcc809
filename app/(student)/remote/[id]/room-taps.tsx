import { Play, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TapRow, tapClass } from "@/app/_play/phone/tap";
import { useGame } from "@/app/_play/shared/game-context";
import { useRoomAction } from "@/app/_play/shared/room/use-room-action";
import { Notice } from "@/app/_ui/notice";
import { api } from "@/lib/client/api";

// The remote's buttons that act on the whole room, whichever table it shows. Each is there only when it applies.

/** The live stream then takes this phone to the new game, along with every other device. */
export function PlayAgainTap(): ReactNode {
  const { t } = useTranslation("screen");
  const { info, frame } = useGame();
  const { run, isBusy, problem } = useRoomAction();
  const tables = frame?.overview?.tables ?? [];
  if (tables.length === 0 || tables.some(({ turn }) => turn)) return null;
  const playAgain = (): void =>
    run(async () => {
      await api("POST", `/api/play/games/${info.gameId}/again`);
    });
  return (
    <div className="mt-auto flex flex-col gap-2">
      <Notice tone="problem">{problem}</Notice>
      <TapRow>
        <button type="button" disabled={isBusy} className={tapClass("main")} onClick={playAgain}>
          <RotateCcw aria-hidden />
          {t("podium.playAgain")}
        </button>
      </TapRow>
    </div>
  );
}

/** Takes the place of a table's own "Start" and "Go on" while every table is paused. */
export function ResumeAllTap(): ReactNode {
  const { t } = useTranslation("play");
  const { game, table } = useGame().frame ?? {};
  const { act, problem } = useRoomAction();
  if (!game?.isPaused || !table?.view.turn) return null;
  return (
    <>
      <Notice tone="problem">{problem}</Notice>
      <TapRow>
        <button
          type="button"
          className={tapClass("main")}
          onClick={() => act({ type: "all", command: "resume" })}
        >
          <Play aria-hidden />
          {t("tables.resume")}
        </button>
      </TapRow>
    </>
  );
}
