import { memo, type ReactNode } from "react";
import type { Ink, Stroke } from "@/lib/engine/protocol/drawing";

/** A stage changes the usual text colours to suit its backdrop, and keeps the originals under these names. */
export const INK_COLOURS: Record<Ink, string> = {
  black: "var(--paper-ink, var(--color-ink))",
  red: "var(--paper-bad, var(--color-bad))",
  blue: "var(--color-team-1)",
  green: "var(--paper-good, var(--color-good))",
  yellow: "var(--color-gold)",
  brown: "var(--color-team-5)",
};

const PEN_WIDTH = 12;
const DOT_RADIUS = 14;

/** Curves through the midpoints, which smooths the steps of a slow mouse or a coarse whiteboard. */
function penPath(points: Stroke["points"]): string {
  const curves = points.map(([x, y], index) => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
    return `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
  });
  return `M${points[0]?.join(" ")}${curves.join("")}`;
}

export const StrokeShape = memo(function StrokeShape({
  stroke: { tool, ink, points },
}: {
  stroke: Stroke;
}): ReactNode {
  const [[x1, y1] = [0, 0], [x2, y2] = [x1, y1]] = points;
  const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  const pen = {
    stroke: INK_COLOURS[ink],
    strokeWidth: PEN_WIDTH,
    fill: "none",
    strokeLinecap: "round",
    strokeLinejoin: "round",
  } as const;
  switch (tool) {
    case "pen":
      return <path {...pen} d={penPath(points)} />;
    case "line":
      return <line {...pen} x1={x1} y1={y1} x2={x2} y2={y2} />;
    case "rectangle":
      return <rect {...pen} x={Math.min(x1, x2)} y={Math.min(y1, y2)} width={width} height={height} />;
    case "oval":
      return <ellipse {...pen} cx={(x1 + x2) / 2} cy={(y1 + y2) / 2} rx={width / 2} ry={height / 2} />;
    case "dot":
      return <circle fill={INK_COLOURS[ink]} cx={x1} cy={y1} r={DOT_RADIUS} />;
  }
});
