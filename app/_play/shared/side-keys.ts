import type { View } from "@/lib/engine/view-types";

type Seats = Pick<View, "seating" | "dealtSides"> & { sides: unknown[] };

export interface SideKey {
  side: number;
  /** The digits to type. Undefined for a late arrival when none of that length are left. */
  key: string | undefined;
}

/** Sorts sides by name, so that the referee can find one among many. Teams keep their own order. */
export function byName(
  sides: number[],
  { seating }: Pick<View, "seating">,
  nameOf: (side: number) => string,
  locale: string,
): number[] {
  return seating === "teams" ? sides : sides.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), locale));
}

/** Late arrivals come last and do not lengthen the keys, because by then the referee knows the keys by heart. */
export function sideKeys(view: Seats, nameOf: (side: number) => string, locale: string): SideKey[] {
  const all = view.sides.map((_, side) => side);
  const digits = String(view.dealtSides).length;
  const ordered = [
    ...byName(all.slice(0, view.dealtSides), view, nameOf, locale),
    ...all.slice(view.dealtSides),
  ];
  return ordered.map((side, index) => ({
    side,
    // The tenth of one-digit keys is 0, as on the keyboard.
    key:
      index < 10 ** digits
        ? String(index + 1)
            .padStart(digits, "0")
            .slice(-digits)
        : undefined,
  }));
}
