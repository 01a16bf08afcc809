import { LIMITS } from "@/lib/limits";
import type { List } from "./use-list";

/** A name for the set or the class: that of the file, or the title of a pasted list. It may be empty. */
export function suggestedName({ input, layout }: List): string {
  const [top] = layout?.rows ?? [];
  const title = top?.aside === "heading" ? top.cells.filter(Boolean).join(": ") : "";
  const name =
    typeof input === "string"
      ? title.replace(/^[#/ ]+|:$/g, "")
      : input.name.replace(/\.\w{2,6}$/, "").replaceAll("_", " ");
  return name.slice(0, LIMITS.nameLength).trim();
}
