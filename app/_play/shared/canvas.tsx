import { Eraser, Undo2 } from "lucide-react";
import { useRef, useState, useSyncExternalStore, type PointerEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import {
  CANVAS,
  INKS,
  MAX_STROKES,
  MAX_STROKE_POINTS,
  canvasRules,
  type Ink,
  type Stroke,
} from "@/lib/engine/protocol/drawing";
import { INK_COLOURS, StrokeShape } from "./stroke-shape";
import { useTable, type ShownTurn } from "./table-context";

/** A point closer than this to the last one is dropped, because it would only add data and jitter. */
const SHORTEST_STEP = 4;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): [number, number] {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return [Math.round(x), Math.round(y)];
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

/** The drawing of the word in play, with its tools. `children` are laid over the drawing. */
export function Canvas({ turn, children }: { turn: ShownTurn; children?: ReactNode }): ReactNode {
  const { t } = useTranslation("screen");
  const { sketchbook, mayAct } = useTable();
  const page = { turn: turn.number, showing: turn.showings.length - 1 };
  const strokes = useSyncExternalStore(sketchbook.subscribe, () => sketchbook.strokes(page));

  const [ink, setInk] = useState<Ink>("black");
  // Only the first touch draws, so that a palm on the whiteboard does not.
  const pointer = useRef<number>(undefined);
  const { tool, strokeLimit } = canvasRules(turn.condition);
  const left = (strokeLimit ?? MAX_STROKES) - strokes.length;

  const begin = (event: PointerEvent<SVGSVGElement>): void => {
    if (!mayAct || left <= 0 || pointer.current !== undefined || event.button !== 0) return;
    pointer.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    sketchbook.draw(page, [...strokes, { tool, ink, points: [pointOf(event)] }]);
  };
  const move = (event: PointerEvent<SVGSVGElement>): void => {
    const drawn = sketchbook.strokes(page);
    const last = drawn.at(-1);
    if (pointer.current === event.pointerId && last)
      sketchbook.draw(page, [...drawn.slice(0, -1), extended(last, pointOf(event))]);
  };

  return (
    <div className="flex min-h-0 min-w-0 grow flex-col gap-2">
      <div className="@container-size relative grid min-h-0 grow place-items-center">
        <svg
          role="img"
          aria-label={t("canvas.drawing")}
          viewBox={`0 0 ${CANVAS.width} ${CANVAS.height}`}
          onPointerDown={begin}
          onPointerMove={move}
          onLostPointerCapture={() => (pointer.current = undefined)}
          className="absolute aspect-video w-[min(100cqw,100cqh*16/9)] cursor-crosshair touch-none rounded-2xl border border-line-strong bg-white"
        >
          {strokes.map((stroke, index) => (
            <StrokeShape key={index} stroke={stroke} />
          ))}
        </svg>
        {children}
      </div>
      {mayAct && (
        <div className="flex flex-wrap items-center justify-between gap-1">
          {INKS.map((name) => (
            <button
              key={name}
              type="button"
              aria-label={t(`canvas.ink.${name}`)}
              aria-pressed={name === ink}
              onClick={() => setInk(name)}
              style={{ background: INK_COLOURS[name] }}
              className="size-9 shrink-0 rounded-full border-4 border-paper aria-pressed:ring-3 aria-pressed:ring-ink"
            />
          ))}
          <p className="grow text-center font-bold max-sm:order-last max-sm:w-full max-sm:empty:hidden">
            {strokeLimit !== null && t("canvas.strokesLeft", { count: left })}
          </p>
          <Button
            size="small"
            disabled={strokes.length === 0}
            onClick={() => sketchbook.draw(page, strokes.slice(0, -1))}
          >
            <Undo2 aria-hidden />
            <span className="max-sm:sr-only">{t("canvas.undo")}</span>
          </Button>
          <Button size="small" disabled={strokes.length === 0} onClick={() => sketchbook.draw(page, [])}>
            <Eraser aria-hidden />
            <span className="max-sm:sr-only">{t("canvas.clear")}</span>
          </Button>
        </div>
      )}
    </div>
  );
}
