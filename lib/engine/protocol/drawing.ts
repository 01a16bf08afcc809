import type { Condition } from "../salon-cards";

export const TOOLS = ["pen", "line", "rectangle", "oval", "dot"] as const;
export type Tool = (typeof TOOLS)[number];

export const INKS = ["black", "red", "blue", "green", "yellow", "brown"] as const;
export type Ink = (typeof INKS)[number];

/** Points are in this frame, whatever the size of the screen. */
export const CANVAS = { width: 1600, height: 900 } as const;
export const MAX_STROKES = 500;
export const MAX_STROKE_POINTS = 3000;

export interface Stroke {
  tool: Tool;
  ink: Ink;
  points: [number, number][];
}

/** Replaces a showing's strokes from `from` on, so the same message serves a new stroke, a longer one and an undo. */
export interface StrokeBatch {
  turn: number;
  showing: number;
  from: number;
  strokes: Stroke[];
}

export interface CanvasRules {
  tool: Tool;
  /** Null where the condition sets no limit. */
  strokeLimit: number | null;
}

const TOOL_OF: Partial<Record<Condition, Tool>> = {
  rectangles: "rectangle",
  ovals: "oval",
  straightLines: "line",
  dots: "dot",
};
const LIMIT_OF: Partial<Record<Condition, number>> = { oneLine: 1, tenStrokes: 10 };

export function canvasRules(condition: Condition | null): CanvasRules {
  return {
    tool: (condition && TOOL_OF[condition]) ?? "pen",
    strokeLimit: (condition && LIMIT_OF[condition]) ?? null,
  };
}
