import { shareOf } from "../tally";
import { isMostly, type Column } from "./column-kinds";
import { headerKey } from "./header-words";

const IRREGULAR = new Set(
  `was were been had did done went gone ate eaten saw seen took taken gave given came made got knew known thought told found
  left felt kept held brought bought caught taught fought began begun broke broken chose chosen drank drunk drove driven drew
  drawn fell fallen flew flown forgot forgotten grew grown heard lost met paid ran rang rung rode ridden said sang sung sat
  slept sold sent spoke spoken spent stood stole stolen swam swum threw thrown understood woke woken wore worn won wrote written
  built became lent meant learnt hid hidden blew blown bit bitten fed better best worse worst`.split(/\s+/),
);
const GERMAN_PARTICIPLE = /^(?:(?:er |es )?(?:ist|hat) \p{L}+|\p{L}*ge\p{L}{2,}(?:en|t|an))$/u;
/** "gehen ging ist gegangen", perhaps with the present tense too, and then whatever follows. */
const GERMAN_VERB =
  /^(\p{Ll}+n) (\p{Ll}+(?: \p{Ll}+){0,3}?) ((?:ist|hat) \p{Ll}+|(?!ist |hat )\p{Ll}*ge\p{Ll}{2,}(?:en|t|an))(?: (.+))?$/u;

const isIrregular = (cell: string): boolean => IRREGULAR.has(cell.toLowerCase().split(/[/, ]/)[0] ?? "");
const initialOf = (cell = ""): string =>
  headerKey(cell)
    .replace(/^(?:to|sich|er) /, "")
    .slice(0, 1);

/** The other tenses in a table of verbs: "go, went, gone" or "gehen, ging, ist gegangen". */
export function pastTenses(columns: readonly Column[]): Column[] {
  for (const [at, { cells: verbs }] of columns.entries()) {
    const after = columns.slice(at + 1);
    const [past, participle] = after;
    if (!past) break;
    const isAlike = (cell: string, row: number): boolean => initialOf(cell) === initialOf(verbs[row]);
    const areAlike = ({ cells }: Column, share = 0.6): boolean => shareOf(cells, isAlike) >= share;
    const isKnown = ({ cells }: Column): boolean => cells.length > 1 && shareOf(cells, isIrregular) >= 0.5;
    if (isKnown(past) && participle && (isKnown(participle) || areAlike(participle, 1)))
      return [past, participle];
    // Beside "ging", "went" is the translation.
    if (isKnown(past) && columns.length > 2 && areAlike(past, 0.3)) return [past];
    const last = after.findIndex((column) => isMostly(column, GERMAN_PARTICIPLE));
    const before = after.slice(0, Math.max(last, 0));
    const areVerbs = shareOf(verbs, (verb) => /^(?:sich )?\p{Ll}+n$/u.test(verb)) >= 0.7;
    if (last >= 0 && last <= 2 && areVerbs && before.every((it) => areAlike(it, 0.5)))
      return after.slice(0, last + 1);
    const hasTranslation = columns.length >= 4 && verbs.length >= 4;
    if (hasTranslation && participle && areAlike(past) && areAlike(participle, 0.8))
      return [past, participle];
  }
  return [];
}

/** Splits a row of a table of verbs that has only spaces or dashes between its cells. */
export function verbCells(line: string, base: string): string[] | undefined {
  const plain = line.replace(/ [-–—=] /g, " ").replace(/ ?\/ ?/g, "/");
  const [, ...cells] =
    (base === "de" ? GERMAN_VERB : /^((?:to )?\p{L}+) ([\p{L}/]+) ([\p{L}/]+)(?: (.+))?$/u).exec(plain) ?? [];
  const [verb = "", past = "", participle = ""] = cells;
  const isEnglish =
    (isIrregular(past) && (isIrregular(participle) || verb.endsWith(participle))) || past === participle;
  return verb && (base === "de" || isEnglish) ? cells.filter(Boolean) : undefined;
}
