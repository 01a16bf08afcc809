// The kinds of value that an LMS sends. Each LMS leaves some out, or sends null in their place.
import { z } from "zod";
import { LIMITS } from "@/lib/limits";
import { cleanText } from "@/lib/text/clean";

/** Postgres refuses some control characters and broken surrogate pairs. */
const STORABLE = /^[^\p{Cc}\p{Cs}]+$/u;

/** The specification allows 255 characters. Some LMSs send a number. */
export const identifier = z
  .union([z.string(), z.int().transform(String)])
  .pipe(z.string().max(255).regex(STORABLE));
export const address = z.string().max(2_000).regex(STORABLE);

/** A name or a title, cut to fit. It is empty if none was sent. */
export const label = z
  .string()
  .nullish()
  .transform((text) => cleanText(cleanText(text ?? "").slice(0, LIMITS.nameLength)));

export const NAME_FIELDS = { name: label, given_name: label, family_name: label };

/** Empty if the LMS withholds it. Canvas names an invited student by their e-mail address, which is never kept. */
export function nameOf(person: Record<keyof typeof NAME_FIELDS, string>): string {
  const names = [person.name, label.parse(`${person.given_name} ${person.family_name}`)];
  return names.find((name) => /[\p{L}\p{N}]/u.test(name) && !name.includes("@")) ?? "";
}
