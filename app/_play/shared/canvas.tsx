import { Eraser, Undo2 } from "lucide-react";
import { useRef, useState, useSyncExternalStore, type PointerEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { WHOLE_SHEET, pointOn, sheetFor, type Sheet } from "@/lib/client/sheet";
import {
  INKS,
  MAX_STROKES,
  MAX_STROKE_POINTS,
  canvasRules,
  type Ink,
  type Stroke,
} from "@/lib/engine/protocol/drawing";
import { INK_COLOURS, StrokeShape } from "./stroke-shape";
import { useTable, type ShownTurn } from "./table-context";
import { useSize } from "./use-size";

/** A point closer than this to the last one is dropped, because it would only add data and jitter. */
const SHORTEST_STEP = 4;

function pointOf(
  { currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>,
  sheet: Sheet,
): [number, number] {
  return pointOn(
    sheet,
    new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse()),
  );
}

function extended(stroke: Stroke, point: [number, number]): Stroke {
  const { tool, points } = stroke;
  if (tool === "dot") return stroke;
  if (tool !== "pen") return { ...stroke, points: [points[0] ?? point, point] };
  const [x, y] = points.at(-1) ?? point;
  const isWorthIt =
    Math.hypot(point[0] - x, point[1] - y) >= SHORTEST_STEP && points.length < MAX_STROKE_POINTS;
  return isWorthIt ? { ...stroke, points: [...points, point] } : stroke;
}

interface Props {
  turn: ShownTurn;
  /** The sheet then takes the shape of the room that it has, and the tools take one narrow strip. */
  isOnPhone?: boolean;
  /** They are laid over the drawing. */
  children?: ReactNode;
}

/** The drawing of the word in play, with its tools. */
export function Canvas({ turn, isOnPhone = false, children }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const { sketchbook, mayAct } = useTable();
  const page = { turn: turn.number, showing: turn.showings.length - 1 };
  const strokes = useSyncExternalStore(sketchbook.subscribe, () => sketchbook.strokes(page));
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const sheet = isOnPhone ? sheetFor(size, strokes) : WHOLE_SHEET;
  const shape = sheet.width / sheet.height;

  const [ink, setInk] = useState<Ink>("black");
  // Only the first touch draws, so that a palm on the whiteboard does not.
  const pointer = useRef<number>(undefined);
  const { tool, strokeLimit } = canvasRules(turn.condition);
  const left = (strokeLimit ?? MAX_STROKES) - strokes.length;

  const begin = (event: PointerEvent<SVGSVGElement>): void => {
    if (!mayAct || left <= 0 || pointer.current !== undefined || event.button !== 0) return;
    pointer.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    sketchbook.draw(page, [...strokes, { tool, ink, points: [pointOf(event, sheet)] }]);
  };
  const move = (event: PointerEvent<SVGSVGElement>): void => {
    const drawn = sketchbook.strokes(page);
    const last = drawn.at(-1);
    if (pointer.current === event.pointerId && last)
      sketchbook.draw(page, [...drawn.slice(0, -1), extended(last, pointOf(event, sheet))]);
  };
  const strokesLeft = strokeLimit !== null && t("canvas.strokesLeft", { count: left });
  const buttonFit = isOnPhone ? "min-h-0! shrink basis-11 self-stretch px-2!" : "";
  const label = isOnPhone ? "sr-only" : "max-sm:sr-only";

  return (
    <div data-canvas className="flex min-h-0 min-w-0 grow flex-col gap-2">
      <div ref={room} className="relative grid min-h-0 min-w-0 grow place-items-center">
        <svg
          role="img"
          aria-label={t("canvas.drawing")}
          viewBox={`${sheet.x} ${sheet.y} ${sheet.width} ${sheet.height}`}
          style={{ aspectRatio: shape, width: Math.min(size.width, size.height * shape) }}
          onPointerDown={begin}
          onPointerMove={move}
          onLostPointerCapture={() => (pointer.current = undefined)}
          className="absolute cursor-crosshair touch-none rounded-2xl border border-line-strong bg-white"
        >
          {strokes.map((stroke, index) => (
            <StrokeShape key={index} stroke={stroke} />
          ))}
        </svg>
        {isOnPhone && mayAct && strokesLeft && (
          <p className="pointer-events-none absolute bottom-1 rounded-full bg-gold-wash px-3 text-sm font-bold">
            {strokesLeft}
          </p>
        )}
        {children}
      </div>
      {mayAct && (
        <div
          data-tools
          className={`flex items-center justify-between ${isOnPhone ? "paper gap-1 p-1" : "flex-wrap gap-1"}`}
        >
          {INKS.map((name) => (
            <button
              key={name}
              type="button"
              aria-label={t(`canvas.ink.${name}`)}
              aria-pressed={name === ink}
              onClick={() => setInk(name)}
              style={{ background: INK_COLOURS[name] }}
              className={`size-9 rounded-full border-4 aria-pressed:ring-3 aria-pressed:ring-ink ${isOnPhone ? "border-card" : "shrink-0 border-paper"}`}
            />
          ))}
          {!isOnPhone && (
            <p className="grow text-center font-bold max-sm:order-last max-sm:w-full max-sm:empty:hidden">
              {strokesLeft}
            </p>
          )}
          <Button
            size="small"
            className={buttonFit}
            disabled={strokes.length === 0}
            onClick={() => sketchbook.draw(page, strokes.slice(0, -1))}
          >
            <Undo2 aria-hidden />
            <span className={label}>{t("canvas.undo")}</span>
          </Button>
          <Button
            size="small"
            className={buttonFit}
            disabled={strokes.length === 0}
            onClick={() => sketchbook.draw(page, [])}
          >
            <Eraser aria-hidden />
            <span className={label}>{t("canvas.clear")}</span>
          </Button>
        </div>
      )}
    </div>
  );
}
