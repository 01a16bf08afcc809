// A phone shows only the middle of the drawing's frame, in the shape of the room that it has. Points stay in the one
// frame, so every other screen shows them in the same proportions.
import { CANVAS, type Stroke } from "@/lib/engine/protocol/drawing";

export interface Size {
  width: number;
  height: number;
}

/** A part of the frame, in the frame's units. */
export interface Sheet extends Size {
  x: number;
  y: number;
}

/** It keeps a whole line or dot on the sheet. */
const MARGIN = 14;

export const WHOLE_SHEET: Sheet = { x: 0, y: 0, ...CANVAS };

/** The size of the smallest sheet that holds every stroke. */
function reachOf(strokes: Stroke[]): Size {
  let [across, down] = [0, 0];
  for (const { points } of strokes) {
    for (const [x, y] of points) {
      across = Math.max(across, Math.abs(x - CANVAS.width / 2) + MARGIN);
      down = Math.max(down, Math.abs(y - CANVAS.height / 2) + MARGIN);
    }
  }
  return { width: Math.min(CANVAS.width, 2 * across), height: Math.min(CANVAS.height, 2 * down) };
}

/** The largest sheet in the shape of `room`, widened or heightened if the drawing would not fit on it. */
export function sheetFor(room: Size, strokes: Stroke[]): Sheet {
  if (room.width <= 0 || room.height <= 0) return WHOLE_SHEET;
  const reach = reachOf(strokes);
  const unitsPerPixel = Math.max(
    Math.min(CANVAS.width / room.width, CANVAS.height / room.height),
    reach.width / room.width,
    reach.height / room.height,
  );
  const width = Math.min(CANVAS.width, room.width * unitsPerPixel);
  const height = Math.min(CANVAS.height, room.height * unitsPerPixel);
  return { x: (CANVAS.width - width) / 2, y: (CANVAS.height - height) / 2, width, height };
}

/** The nearest whole point that is on the sheet, so that a finger which slips off does not make the sheet grow. */
export function pointOn(sheet: Sheet, { x, y }: { x: number; y: number }): [number, number] {
  const within = (value: number, start: number, length: number): number =>
    Math.min(Math.max(Math.round(value), Math.ceil(start + MARGIN)), Math.floor(start + length - MARGIN));
  return [within(x, sheet.x, sheet.width), within(y, sheet.y, sheet.height)];
}
