import { bestOf, commonest, sampleOf, shareOf } from "../tally";

/** The separators that the preview offers. Any other text can be one too. "" is one column. */
export const SEPARATORS = {
  tab: "\t",
  semicolon: ";",
  comma: ",",
  bar: "|",
  dash: " - ",
  equals: " = ",
  colon: ": ",
  spaces: "  ",
  space: " ",
  line: "\n",
  none: "",
} as const;

const DASH = /\s(?:[-‐‑‒–—―−]{1,6})\s/;
const LOOSE_DASH = /[–—―]|(?<=[\p{L})])(?:-\s|\s-(?=\p{L}{3}))/u;
const EQUALS = /\s=\s|(?<=[^\s=<>,;"'])\s?=(?![>=])/;
const COLON = /:\s|：/;
const ARROW = /[-=]{1,2}>|[→⇒➔←↔⇔]/;
const LEADER = /\.{4}[.…]*|…{2}[.…]*/;
const SPACES = /(?<=\S)[ \u00a0]{2,}(?=\S)|\u3000/;

/** A single space is a separator where the alphabet changes, as in "дом house". */
const NEW_SCRIPT =
  /(?<=[^\P{L}\p{sc=Latn}]\p{M}?[.!?]?) (?=\p{sc=Latn})|(?<=\p{sc=Latn}[.!?]?) (?=[^\P{L}\p{sc=Latn}])/u;

/** People who type a list are not consistent, so a line without the list's separator may use another. */
const TYPED: Record<string, RegExp[]> = {
  [SEPARATORS.dash]: [DASH, /\t/, ARROW, EQUALS, LOOSE_DASH, COLON],
  [SEPARATORS.equals]: [EQUALS, /\t/, ARROW, DASH, COLON],
  [SEPARATORS.colon]: [COLON, /\t/, ARROW, EQUALS, DASH, /:(?!\d)/],
  [SEPARATORS.spaces]: [SPACES, /\t/],
  [SEPARATORS.space]: [NEW_SCRIPT, DASH, / (?=\S)/],
  "……": [LEADER, /\t/],
  "→": [ARROW, /\t/, EQUALS, DASH],
};

/** Tables are written by programs: they quote cells, and can have any number of columns. */
export function isTabular(separator: string): boolean {
  return ["\t", ";", ",", "|"].includes(separator);
}

/** The ways in which a typed line may spell the separator, the likeliest first. */
export function spellingsOf(separator: string): RegExp[] {
  const known = Object.hasOwn(TYPED, separator) ? TYPED[separator] : undefined;
  return known ?? [new RegExp(separator.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))];
}

/**
 * How strongly a line that matches the pattern suggests the separator. A comma with a space after it weighs less,
 * because that is how people write, so commas inside translations do not outvote the real separator.
 */
const EVIDENCE: [separator: string, pattern: RegExp, weight: number][] = [
  ["\t", /\S *\t\s*\S/, 2.1],
  ["\t", /\S *\t/, 0.5],
  [";", /;(?! )/, 1.1],
  [";", /;/, 0.7],
  ["|", /\|/, 1],
  [SEPARATORS.dash, DASH, 0.9],
  [SEPARATORS.dash, LOOSE_DASH, 0.62],
  [SEPARATORS.equals, EQUALS, 0.92],
  ["→", ARROW, 0.95],
  ["……", /[^.…](?:\.{4,200}|…{2,200}) ?\p{L}/u, 0.7],
  [",", /(?<!\d),(?! )|,(?![ \d])/, 0.88],
  // The comma before a plural ending, as in "die Uhr, -en", does not count.
  [",", /,(?! [-–¨])/, 0.6],
  [SEPARATORS.colon, COLON, 0.8],
  [SEPARATORS.colon, /:(?![\d:/])/, 0.55],
  [SEPARATORS.spaces, SPACES, 0.58],
  [SEPARATORS.space, NEW_SCRIPT, 0.5],
  ["，", /，/, 0.56],
  ["；", /；/, 0.66],
  ["،", /،/, 0.56],
  ["؛", /؛/, 0.66],
];

const QUOTED_CELL = /(^|[\t,;|]) ?"(?:[^"]|""){0,4000}"(?= ?(?:[\t,;|\n]|$))/gm;
const SYMBOL_RUN = /[#$%&*+/:;<=>@\\^_|~,-]{2,8}|\s[/~>]\s|[~^\\]|(?<=\p{L})-(?=\p{L})/gu;
const SAMPLE_LENGTH = 60_000;

/** Finds a custom separator, which Quizlet allows: a run of symbols that nearly every line has inside it. */
function customSeparator(lines: readonly string[]): string | undefined {
  const runs = lines.map((line) => [...new Set(line.trim().slice(1, -1).match(SYMBOL_RUN))]);
  const run = commonest(runs.flat());
  if (
    !run ||
    (/^([,;])\1+$/.test(run) && lines.some((line) => line.replaceAll(run, "").includes(run[0] ?? "")))
  ) {
    return undefined;
  }
  const isEverywhere = shareOf(runs, (found) => found.includes(run)) >= (run === "-" ? 0.9 : 0.7);
  return isEverywhere && lines.length >= (run === "-" ? 3 : 2) ? run : undefined;
}

function scoreOf(separator: string, lines: readonly string[]): number {
  const evidence = EVIDENCE.filter(([candidate]) => candidate === separator);
  const weights = lines.map((line) => evidence.find(([, pattern]) => pattern.test(line))?.[2] ?? 0);
  return weights.reduce((sum, weight) => sum + weight, 0) / lines.length;
}

/** Whether the list is written as a word, its translation on the next line, and then a blank line. */
export function isInTwoLineCards(lines: readonly string[]): boolean {
  const shape = lines.map((line) => (line.trim() ? "x" : " ")).join("");
  const cards = shape.split(" ").filter(Boolean);
  return cards.length >= 3 && shareOf(cards, (card) => card === "xx") >= 0.75;
}

const SIDE_SIGNS = [
  /[^\P{L}\p{sc=Latn}]/u,
  /^(?:(?:der|die|das|el|la|los|las|le|les|une?|il|lo|het) |l['’])/i,
];

/**
 * Whether terms and translations alternate line by line, as when copied from a web page. The sign is an alphabet or
 * an article that comes only on every other line.
 */
function linesAlternate(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line.trim() !== "");
  if (filled.length < 6 || filled.length % 2 === 1) return false;
  const sides = [0, 1].map((side) => sampleOf(filled.filter((_, index) => index % 2 === side)));
  return SIDE_SIGNS.some((sign) => {
    const shares = sides.map((side) => shareOf(side, (line) => sign.test(line)));
    return Math.max(...shares) >= 0.7 && Math.min(...shares) === 0;
  });
}

/**
 * A textbook's notation, whose marks are no separators: brackets, "heureux/-euse", "auf|stehen", "Lehrer:in" and
 * "prep., adv.".
 */
const NOTATION =
  /\([^()\t]{1,80}\)|\[[^[\]\t]{1,80}\]|<[^<>\t]{1,80}>|(?<=\p{L})\/-|(?<=\b(?:ab|an|auf|aus|ein|fern|mit|nach|vor|weg|zu|zurück))\|(?=\p{Ll}+n[ \t,;])|(?<=\p{Ll})[:*_](?=in(?:nen)?\b)|(?<= (?:n|v|adj|adv|prep|pron|det|conj)\.(?: [ABC][12])?),(?= (?:n|v|adj|adv|prep|pron|det|conj)\.)/gu;

export function guessSeparator(allLines: readonly string[]): string {
  const start = allLines.slice(0, 2000).join("\n").slice(0, SAMPLE_LENGTH).replace(QUOTED_CELL, "$1Q");
  const lines = sampleOf(start.split("\n").filter((line) => /[^\s,;|]/.test(line))).map((line) =>
    line.slice(0, 1000).replace(NOTATION, "()"),
  );
  if (lines.length === 0) return SEPARATORS.none;
  const best =
    bestOf([...new Set(EVIDENCE.map(([separator]) => separator))], (it) => scoreOf(it, lines)) ?? "";
  const patterns = [
    ...EVIDENCE.filter(([separator]) => separator === best).map(([, pattern]) => pattern),
    ...(isTabular(best) || best === SEPARATORS.space ? [] : spellingsOf(best)),
  ];
  const share = shareOf(lines, (line) => patterns.some((pattern) => pattern.test(line)));
  // One phrase with a comma, in a list of single words, does not make it a table.
  const isWeak = scoreOf(best, lines) < 0.65 * share;
  const isUsed =
    best === "\t" ? share >= 0.25 || /\S\t/.test(lines[0] ?? "") : isWeak ? share > 0.55 : share >= 0.4;

  const custom = customSeparator(lines);
  if (custom && !(isUsed && best === "\t")) {
    const rest = lines.map((line) => line.replace(custom, " "));
    const isBesideKnown = custom.includes(best) && custom.replaceAll(best, "") !== "";
    const isPartOfKnown =
      isUsed && (isBesideKnown || [DASH, ARROW].some((pattern) => pattern.test(` ${custom} `)));
    if (!isPartOfKnown && (!isUsed || scoreOf(best, rest) < 0.65 * share - 0.001)) return custom;
  }
  if (isUsed) return best;
  return isInTwoLineCards(allLines) || linesAlternate(allLines) ? SEPARATORS.line : SEPARATORS.none;
}
