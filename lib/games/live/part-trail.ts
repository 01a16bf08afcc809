import { patchBetween, type PatchedField } from "@/lib/engine/protocol/patches";

/** A frame's large fields. Many streams share each value, and none is ever changed in place. */
export type FrameParts = Partial<Record<PatchedField, object | null>>;

const texts = new WeakMap<object, string>();
/** By the later value, and then by the earlier. */
const patchTexts = new WeakMap<object, WeakMap<object, string>>();
const UNCHANGED = "{}";

/** It is made once for all streams. */
export function sharedJson(value: object | null): string {
  if (!value) return "null";
  const text = texts.get(value) ?? JSON.stringify(value);
  texts.set(value, text);
  return text;
}

function patchJson(before: object, after: object): string {
  const known = patchTexts.get(after) ?? new WeakMap<object, string>();
  const text = known.get(before) ?? JSON.stringify(patchBetween(before, after) ?? {});
  patchTexts.set(after, known.set(before, text));
  return text;
}

/** Keeps track of the large fields that one stream has been sent, so that it need not send them whole again. */
export class PartTrail {
  private sent: FrameParts = {};

  constructor(private readonly takesPatches: boolean) {}

  /** Returns the fields as JSON, each with a leading comma. */
  next(parts: FrameParts): string {
    let whole = "";
    const patches: string[] = [];
    for (const [name, value] of Object.entries(parts)) {
      const before = this.sent[name as PatchedField];
      const patch = this.takesPatches && before && value ? patchJson(before, value) : undefined;
      // A class's names and animals are a third of a frame, and every client keeps them until they change.
      const isKept =
        name === "game" &&
        before !== undefined &&
        (patch ? patch === UNCHANGED : sharedJson(before) === sharedJson(value));
      if (isKept) continue;
      if (patch) patches.push(`"${name}":${patch}`);
      else whole += `,"${name}":${sharedJson(value)}`;
    }
    this.sent = parts;
    return patches.length > 0 ? `${whole},"patches":{${patches.join()}}` : whole;
  }
}
