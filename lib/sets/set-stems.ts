import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { teacherSets } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { builtInStemsIn, defaultStems } from "@/lib/lexicon/built-in-stems";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { byKind, parseStems, stemLine, type Stem, type StemKind, type Stems } from "@/lib/text/stems";
import { findSet } from "./sets";
import { writingWords } from "./words";

const QUOTED_LENGTH = 40;

const stemList = z.array(z.object({ text: z.string(), endings: z.array(z.string()) }));
/** Stems carry their language, because the set's may be changed after they were written. */
export const ownStemsSchema = z.object({ language: z.string(), stems: z.object(byKind(() => stemList)) });

const boxes = z.object(byKind(() => z.string().default("")));
/** `seen` is what the boxes held when they were opened. */
export const stemTextsSchema = boxes.extend({ seen: boxes.optional() });
export type StemTexts = Record<StemKind, string>;

interface SetWithStems {
  language: string;
  stems?: unknown;
}

function ownStemsOf(set: SetWithStems): Stems | undefined {
  const own = ownStemsSchema.safeParse(set.stems).data;
  return own?.language.split("-")[0] === set.language.split("-")[0] ? own?.stems : undefined;
}

/**
 * The stems that the teacher has written for a set. In a language with no built-in stems, those of another of their
 * sets serve too, so that a teacher of Latin writes them once.
 */
export async function teachersStems(
  tx: Transaction,
  teacher: Teacher,
  set: SetWithStems,
): Promise<Stems | undefined> {
  const own = ownStemsOf(set);
  if (own || builtInStemsIn(set.language).length > 0) return own;
  const others = await tx.wordSet.findMany({
    where: { ...teacherSets(teacher), language: set.language, stems: { not: Prisma.DbNull } },
    orderBy: { createdAt: "desc" },
    select: { language: true, stems: true },
  });
  return others.map(ownStemsOf).find(Boolean);
}

/** The stems that a game of this set would use, as text to edit. */
export async function getStemTexts(teacher: Teacher, id: string, tx: Transaction = db()): Promise<StemTexts> {
  const set = await findSet(tx, teacher, id);
  const stems = (await teachersStems(tx, teacher, set)) ?? defaultStems(set.language);
  return byKind((kind) => stems[kind].map(stemLine).join("\n"));
}

/** The limits are what can be read at a glance, and what fits on a phone. */
function checkStems(stems: Stem[]): Stem[] {
  stems.forEach((stem, index) => {
    const quoted = stem.text.slice(0, QUOTED_LENGTH);
    if (index >= LIMITS.kindStems)
      throw new Problem("sets:problem.tooManyStems", { stem: quoted, limit: LIMITS.kindStems });
    if (stem.endings.length > LIMITS.stemEndings)
      throw new Problem("sets:problem.tooManyEndings", { stem: quoted, limit: LIMITS.stemEndings });
    if (stemLine(stem).length > LIMITS.stemLength)
      throw new Problem("sets:problem.stemTooLong", { stem: quoted, limit: LIMITS.stemLength });
  });
  return stems;
}

/** Stems that are blank, or are the built-in ones, are not stored, so that the set follows the built-in ones. */
async function storeStems(tx: Transaction, teacher: Teacher, id: string, stems: Stems): Promise<void> {
  const { language, updatedAt } = await findSet(tx, teacher, id);
  const isOwn = Object.values(stems).flat().length > 0 && !isDeepStrictEqual(stems, defaultStems(language));
  const own = {
    language,
    stems: byKind((kind) => stems[kind].map(({ text, endings }) => ({ text, endings }))),
  };
  await tx.wordSet.updateMany({ where: { id }, data: { stems: isOwn ? own : Prisma.DbNull, updatedAt } });
}

/** With `seen`, a box that was not changed keeps what a colleague has put in it, and one that both changed is refused. */
export function saveStemTexts(
  teacher: Teacher,
  id: string,
  { seen, ...texts }: StemTexts & { seen?: StemTexts },
): Promise<void> {
  return writingWords(teacher, async (tx) => {
    const stored = await getStemTexts(teacher, id, tx);
    const merged = (kind: StemKind): string => {
      if (!seen || stored[kind] === seen[kind]) return texts[kind];
      const isSame = parseStems(texts[kind]).map(stemLine).join("\n") === stored[kind];
      if (isSame || texts[kind] === seen[kind]) return stored[kind];
      throw new Problem("shelf:problem.stemsChanged", {}, 409);
    };
    await storeStems(
      tx,
      teacher,
      id,
      byKind((kind) => checkStems(parseStems(merged(kind)))),
    );
  });
}

/** Gives a new set the stems of the sets that it was made from. The caller must already have checked access to those. */
export async function inheritStems(
  tx: Transaction,
  teacher: Teacher,
  made: { id: string },
  from: Prisma.WordSetWhereInput,
): Promise<{ id: string }> {
  const sources = await tx.wordSet.findMany({
    where: from,
    orderBy: { createdAt: "asc" },
    select: { language: true, stems: true },
  });
  const all = sources.flatMap((set) => ownStemsOf(set) ?? []);
  const joined = (kind: StemKind): Stem[] => {
    const distinct = new Map(all.flatMap((stems) => stems[kind]).map((stem) => [stemLine(stem), stem]));
    return [...distinct.values()].slice(0, LIMITS.kindStems);
  };
  if (all.length > 0) await storeStems(tx, teacher, made.id, byKind(joined));
  return made;
}
