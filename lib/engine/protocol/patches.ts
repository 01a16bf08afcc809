// A tap changes little of a frame, so a stream can send the difference from its last one.
import type { Frame } from "./frame";

/** `[value]` replaces a value, and `[]` removes it. An object holds patches by key, or by index and `length`. */
export type Patch = [unknown?] | { [key: string]: Patch };

/** The large fields of a frame. */
export type PatchedField = "game" | "table" | "overview";

/** A frame as it travels. Each of its large fields is whole or in `patches`, and `game` is left out while unchanged. */
export type SentFrame = Partial<Frame> & { patches?: Partial<Record<PatchedField, Patch>> };

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** It is undefined if the two values are equal as JSON. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after))
    return after === undefined ? [] : [after];
  let patch: Record<string, Patch> | undefined;
  for (const key in after) {
    const change = patchBetween(before[key], after[key]);
    if (change) (patch ??= {})[key] = change;
  }
  if (Array.isArray(after))
    return before.length === after.length ? patch : { ...patch, length: [after.length] };
  for (const key in before) if (!(key in after)) (patch ??= {})[key] = [];
  return patch;
}

/** It leaves `before` as it is. */
export function patched(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? [...(before as unknown[])] : { ...(before as Fields) }) as Fields;
  for (const [key, change] of Object.entries(patch)) after[key] = patched(after[key], change);
  return after;
}

/** `last` is the frame that the same stream brought before. */
export function wholeFrame(last: Frame | undefined, { patches = {}, ...sent }: SentFrame): Frame {
  const fields = Object.entries(patches).map(([name, patch]) => [
    name,
    patched(last?.[name as PatchedField], patch),
  ]);
  return { game: last?.game ?? null, ...sent, ...(Object.fromEntries(fields) as object) } as Frame;
}
