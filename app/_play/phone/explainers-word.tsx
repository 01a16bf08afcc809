import { Eye, Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Canvas } from "@/app/_play/shared/canvas";
import { useGame } from "@/app/_play/shared/game-context";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { WordInPlay } from "@/app/_play/shared/word-in-play";
import { HelpTaps } from "./help-taps";
import { TapRow, tapClass } from "./tap";
import type { Phone } from "./use-phone";

type Face = "word" | "canvas" | "covered";

/**
 * Shows the word on the explainer's device. Guessers watch a drawing on that same device, so it shows either the word
 * or the canvas, never both.
 */
export function ExplainersWord({ turn, phone: { role } }: { turn: ShownTurn; phone: Phone }): ReactNode {
  const { t } = useTranslation("screen");
  const { view } = useTable();
  const { frame, feed } = useGame();
  const withDevice = frame?.game?.withDevice ?? [];
  const showing = turn.showings.length - 1;
  const [chosen, setChosen] = useState<{ showing: number; face: Face }>();
  const mayDraw = turn.mode === "draw" && view.hasCanvas && role !== "referee";
  // After a pause or a reload the word starts covered, because the guessers may still be watching the drawing.
  const [wasDrawing] = useState(
    () =>
      mayDraw &&
      (turn.clock.usedMs > 0 ||
        showing > 0 ||
        (feed.drawing?.turn === turn.number && feed.drawing.strokes.length > 0)),
  );
  // When the explainer has their own device, the shared one lies in everyone's sight, so its word starts covered.
  const isInPlainSight =
    role === "shared" &&
    !view.isWordOnScreen &&
    turn.lineups[0].explainers.some((player) => withDevice.includes(player));
  const isWatched = chosen ? chosen.face !== "word" : isInPlainSight || wasDrawing;
  const face = chosen?.showing === showing ? chosen.face : isWatched ? "covered" : "word";
  const turnTo = (next: Face): void => setChosen({ showing, face: next });

  if (face === "covered") {
    return (
      <button
        data-in-hand
        type="button"
        className={`${tapClass("plain")} flex-col`}
        onClick={() => turnTo("word")}
      >
        <span className="font-bold text-ink-soft">{t("ready.faceAway")}</span>{" "}
        <span className="flex items-center gap-2 text-2xl">
          <Eye aria-hidden />
          {t("control.uncover")}
        </span>
      </button>
    );
  }
  if (face === "canvas") {
    return (
      <div data-in-hand data-pad className="flex min-h-44 grow">
        <Canvas turn={turn} isOnPhone>
          <button
            type="button"
            aria-label={t("control.uncover")}
            className="absolute end-1 top-1 grid size-10 place-items-center rounded-xl border border-line-strong bg-card"
            onClick={() => turnTo("word")}
          >
            <Eye aria-hidden />
          </button>
        </Canvas>
      </div>
    );
  }
  return (
    <>
      <div
        data-in-hand
        aria-live="polite"
        className={`flex grow ${view.help ? "min-h-48" : "min-h-24 px-2"}`}
      >
        <WordInPlay turn={turn} HelpButtons={HelpTaps} />
      </div>
      {mayDraw && (
        <TapRow>
          <button type="button" className={tapClass("plain")} onClick={() => turnTo("canvas")}>
            <Pencil aria-hidden />
            {t("control.cover")}
          </button>
        </TapRow>
      )}
    </>
  );
}
