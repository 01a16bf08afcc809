import { z } from "zod";
import { ALL_CLASSES, MODES } from "./address";

function isZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** Postgres refuses a NUL. */
const text = z.string().regex(/^[^\0]*$/);
const day = z.iso.date().refine((it) => it >= "1970" && it < "9999");

const filterSchema = z
  .object({
    class: text,
    set: text,
    topic: text,
    language: text,
    mode: z.enum(MODES),
    game: text,
    word: text,
    /** The first and the last day, both included, on the calendar of `zone`. */
    from: day,
    to: day,
    zone: z.string().refine(isZone),
  })
  .partial();

/** Which attempts a report is about. Its fields are the parameters of a report's address. */
export type Filter = z.infer<typeof filterSchema>;
export type Query = Record<string, string | string[] | undefined>;

/** Returns the filter without its invalid parameters, whose names are listed in `unread`. */
export function readFilter(query: Query): { filter: Filter; unread: string[] } {
  const given = Object.entries(query).filter(
    ([key, value]) => value && !(key === "class" && value === ALL_CLASSES),
  );
  const issues = filterSchema.safeParse(Object.fromEntries(given)).error?.issues ?? [];
  const unread = [...new Set(issues.map(({ path }) => String(path[0])))];
  const filter = filterSchema.parse(Object.fromEntries(given.filter(([key]) => !unread.includes(key))));
  return { filter, unread };
}
