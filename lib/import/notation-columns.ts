import { grammarOf, type Grammar } from "@/lib/text/grammar";
import { withArticleFirst } from "@/lib/text/notation/article-last";
import { splitMarks, splitOpeningMarks, type Marks } from "@/lib/text/notation/marks";
import { splitFurigana } from "@/lib/text/notation/readings";
import type { Role } from "./columns/roles";
import { splitSound } from "./romanisation";
import type { Change, ListLanguages, Row } from "./sheet";
import { sampleOf, shareOf } from "./tally";

interface Table {
  rows: Row[];
  roles: Role[];
}

type Kind = keyof Marks;
type Expected = Partial<Record<Kind | "opening" | "sound", boolean>>;
type Sides = Marks & { term: string; translation: string };

const ROLES: Record<Kind, Role> = {
  reading: "reading",
  label: "partOfSpeech",
  level: "level",
  reference: "ignore",
};
const KINDS = Object.keys(ROLES) as Kind[];
const BETWEEN_CELLS = /^[-–—=:,;] /;
const GENDER = /[ (][mfмж]\.?\)?$/u;
/** Longer text is no term, and is reported when the words are collected. */
const LONGEST = 400;

/** Takes the marks off both sides. The translation may open with what follows the term: "lǎoshī n. teacher". */
function splitSides(term: string, translation: string, grammar: Grammar, expected: Expected): Sides {
  if (term.length > LONGEST || translation.length > LONGEST) return { term, translation };
  // Anki's furigana are read when the words are collected, so that the teacher can mend them in place.
  const { text, ...marks } = splitFurigana(term) ? { text: term } : splitMarks(term, grammar, expected);
  const sides: Sides = { ...marks, term: text, translation };
  const take = ({ text: rest, reading, label }: Marks & { text: string }): void => {
    if (rest === sides.translation) return;
    sides.translation = rest.replace(BETWEEN_CELLS, "");
    sides.reading = [sides.reading, reading].filter(Boolean).join(", ") || undefined;
    sides.label = [sides.label, label].filter(Boolean).join(" ") || undefined;
  };
  if (expected.opening) take(splitOpeningMarks(sides.translation));
  if (expected.sound) take(splitSound(sides.translation, sides.term, grammar.base));
  if (expected.opening) take(splitOpeningMarks(sides.translation));
  return sides;
}

/** The marks that the list has as a habit. One row's "[river]" or "prep" is likelier to be part of its text. */
function expectedIn(pairs: readonly [string, string][], grammar: Grammar): Expected {
  const share = (expected: Expected, has: (sides: Sides, translation: string) => unknown): number =>
    shareOf(pairs, ([term, translation]) =>
      has(splitSides(term, translation, grammar, expected), translation),
    );
  const isShortened = (sides: Sides, translation: string): boolean => sides.translation !== translation;
  const opensWithMark = share({ opening: true }, isShortened) >= 0.5;
  const hasSound = (sides: Sides): unknown => splitSound(sides.translation, sides.term, grammar.base).reading;
  const sound = share({ opening: opensWithMark }, hasSound) >= (grammar.base === "zh" ? 0.5 : 0.7);
  const hasLabelNext = ({ translation }: Sides): unknown => splitOpeningMarks(translation).label;
  return {
    opening: opensWithMark || (sound && share({ sound }, hasLabelNext) >= 0.5),
    sound,
    reading: share({ reading: true }, ({ reading }) => reading) >= 0.5,
    level: share({ level: true }, ({ level }) => level) >= 0.7,
    // Beside "m." and "f.", an "n." is the neuter.
    label:
      share({ label: true, level: true }, ({ label }) => label) >= 0.5 &&
      !pairs.some(([term]) => GENDER.test(term)) &&
      (grammar.base === "en" ||
        share({ label: true, level: true }, ({ label }) => label && !/^n\.?$/.test(label)) > 0),
  };
}

const changed = (row: Row, cells: string[], change: Change): Row => ({
  ...row,
  cells,
  changes: [...(row.changes ?? []), change],
});

/** "gare la" becomes "la gare". A single row is not enough to go by, because it may be a phrase. */
function withArticlesFirst(table: Table, grammar: Grammar): Table {
  const turn = ({ cells }: Row): string[] =>
    cells.map((cell, at) =>
      table.roles[at] === "term" && cell.length <= LONGEST ? withArticleFirst(cell, grammar) : cell,
    );
  const isTurned = (row: Row): boolean => !row.aside && turn(row).some((cell, at) => cell !== row.cells[at]);
  const sample = sampleOf(table.rows);
  if (sample.filter(isTurned).length < Math.min(2, sample.length)) return table;
  return {
    roles: table.roles,
    rows: table.rows.map((row) => (isTurned(row) ? changed(row, turn(row), "articleMoved") : row)),
  };
}

function withMarksMoved(table: Table, grammar: Grammar): Table {
  const [term, translation] = [table.roles.indexOf("term"), table.roles.indexOf("translation")];
  if (term < 0 || term !== table.roles.lastIndexOf("term")) return table;
  const pairOf = ({ cells }: Row): [string, string] => [cells[term] ?? "", cells[translation] ?? ""];
  const words = sampleOf(table.rows.filter((row) => !row.aside));
  const expected = expectedIn(words.map(pairOf), grammar);
  const sidesOf = (row: Row): Sides => splitSides(...pairOf(row), grammar, expected);
  const sampled = words.map(sidesOf);
  // A few labels in a list without them tell two senses apart, as in "watch (n)" and "watch (v)".
  const least = (kind: Kind): number => (kind === "reading" ? 0.01 : 0.3);
  if (!KINDS.some((kind) => shareOf(sampled, (sides) => sides[kind]) >= least(kind))) return table;

  const all = table.rows.map((row) => (row.aside ? undefined : sidesOf(row)));
  const roles = [...table.roles];
  const columns = KINDS.filter((kind) => all.some((sides) => sides?.[kind])).map((kind): [Kind, number] => {
    const own = kind === "reference" ? -1 : roles.indexOf(ROLES[kind]);
    return [kind, own >= 0 ? own : roles.push(ROLES[kind]) - 1];
  });
  const isSplit = shareOf(words, ({ cells }) => cells.length > 1) > 0.5;
  const rows = table.rows.map((row, index) => {
    const sides = all[index];
    // A line that lacks the list's separator stays as it is, to be reported.
    if (!sides || (isSplit && row.cells.length === 1)) return row;
    const cells = roles.map((_, at) => row.cells[at] ?? "");
    const found = columns.filter(([kind]) => sides[kind]);
    // A mark stays where it is rather than take the place of what the teacher has put in its column.
    if (found.length === 0 || found.some(([kind, at]) => cells[at] && cells[at] !== sides[kind]))
      return { ...row, cells };
    cells[term] = sides.term;
    if (translation >= 0) cells[translation] = sides.translation;
    for (const [kind, at] of found) cells[at] = sides[kind] ?? "";
    return changed(row, cells, "marksMoved");
  });
  return { rows, roles };
}

/** Gives a column of its own to what a textbook prints beside its terms, and puts their articles in front. */
export function withNotationRead(table: Table, { language }: ListLanguages): Table {
  const grammar = grammarOf(language);
  return withArticlesFirst(withMarksMoved(table, grammar), grammar);
}
