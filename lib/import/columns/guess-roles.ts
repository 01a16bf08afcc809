import { hasBlockTitles } from "../headings";
import { filledCount, widthOf, type ListLanguages, type Row, type Sheet } from "../sheet";
import { bestOf, sampleOf, shareOf } from "../tally";
import {
  namesGroups,
  evidentRole,
  holdsArticles,
  isGrouping,
  isInRuns,
  isInflections,
  isMostly,
  isNumbering,
  isNumbers,
  isReading,
  isSentences,
  type Column,
} from "./column-kinds";
import type { Header } from "./headers";
import { baseLanguage } from "./language-names";
import { likeness } from "./language-signs";
import { roleBesideTerms } from "./lone-terms";
import type { Role } from "./roles";
import { pastTenses } from "./verb-forms";
import { isBilingual, leanOfText } from "./word-lean";

type Roles = (Role | undefined)[];

/** How much better the second column must suit the term before the usual order is given up. */
const CLEAR_LEAD = 0.55;
/** The lead needed to show that the columns alternate in language. It is lower, because two pairs must agree. */
const ALTERNATING_LEAD = 0.3;

function rolesFromHeaders(headers: readonly (Header | undefined)[], languages: ListLanguages): Roles {
  const learnt = baseLanguage(languages.language);
  const spoken = baseLanguage(languages.translationLanguage);
  const hasBoth = [learnt, spoken].every((code) => headers.some((header) => header?.language === code));
  return headers.map((header) => {
    const { meaning, language } = header ?? {};
    const isSide = [undefined, "term", "translation", "front", "back"].includes(meaning);
    if (!isSide)
      return meaning === "example" && language && language === spoken ? "ignore" : (meaning as Role);
    if (language && learnt !== spoken) {
      if (language === learnt) return "term";
      if (language === spoken) return "translation";
      if (hasBoth) return "ignore";
    }
    return meaning === "term" || meaning === "translation" ? meaning : undefined;
  });
}

/**
 * A role may repeat only if the row holds several term and translation pairs. Otherwise its first column keeps it.
 */
function withoutRepeats(roles: Roles): Roles {
  const sides = roles.filter((role) => role === "term" || role === "translation");
  const isPairs = sides.length % 2 === 0 && sides.every((role, at) => role !== sides[at - 1]);
  if (isPairs && sides.length > 2) return roles;
  return roles.map((role, index) => {
    if (!role || roles.indexOf(role) === index) return role;
    return role === "term" && !roles.includes("translation") ? undefined : "ignore";
  });
}

function sidesOf(
  first: Column,
  second: Column,
  { language, translationLanguage }: ListLanguages,
): [Column, Column] {
  const fit = (term: Column, translation: Column): number =>
    likeness(term.cells, language) + likeness(translation.cells, translationLanguage);
  // If only one language is known, only the script may reverse the sides, because a definition shows more signs of
  // a language than a single word does.
  const lead = language && translationLanguage ? CLEAR_LEAD : 1;
  const isReversed =
    !isNumbers(first) && !isNumbers(second) && fit(second, first) - fit(first, second) > lead;
  return isReversed ? [second, first] : [first, second];
}

/**
 * Whether each row holds several term and translation pairs. A gap between them or alternating languages shows it.
 */
function holdsPairs(columns: readonly Column[], sheet: Sheet, languages: ListLanguages): boolean {
  const [first, second, third, fourth] = columns;
  if (!first || !second || !third || !fourth || columns.length % 2 === 1) return false;
  if (
    sheet.isPage ||
    hasBlockTitles(sheet.rows) ||
    (third.index - second.index > 1 && second.index - first.index === 1)
  )
    return true;
  const lean = ({ cells }: Column): number =>
    likeness(cells, languages.language) - likeness(cells, languages.translationLanguage);
  return (lean(first) - lean(second)) * (lean(third) - lean(fourth)) > ALTERNATING_LEAD ** 2;
}

/**
 * Gives roles to the columns that clearly hold neither terms nor translations, and returns the remaining columns.
 */
function narrowDown(
  columns: readonly Column[],
  roles: Roles,
  sheet: Sheet,
  languages: ListLanguages,
): Column[] {
  const needed = ["term", "translation"].filter((side) => !roles.includes(side as Role)).length;
  const named = [...roles];
  let open = columns.filter(({ index }) => !roles[index]);
  const setAside = (roleOf: (column: Column, others: Column[]) => Role | undefined, keep = needed): void => {
    for (const column of open.toReversed()) {
      const role =
        open.length > keep &&
        roleOf(
          column,
          columns.filter((other) => other !== column),
        );
      if (!role) continue;
      // When two columns suit a role, the one whose header names it wins, or else the leftmost.
      const holder = roles.indexOf(role);
      if (holder >= 0 && !named[holder]) roles[holder] = "ignore";
      roles[column.index] = named.includes(role) ? "ignore" : role;
      open = open.filter((other) => other !== column);
    }
  };
  const fullest = Math.max(...columns.map(({ cells }) => cells.length));
  setAside(({ index }) => sheet.claims?.[index]);
  setAside((column) => evidentRole(column, languages));
  setAside((column, others) => (isNumbers(column) && isNumbering(column, others) ? "ignore" : undefined), 1);
  setAside((column) => (isMostly(column, /^\p{Extended_Pictographic}\P{L}*$/u) ? "emoji" : undefined), 1);
  setAside((column, others) => (isReading(column, languages, others) ? "reading" : undefined));
  setAside((column) =>
    isGrouping(column)
      ? column.cells.length * 2 > fullest && isInRuns(column)
        ? "topic"
        : "ignore"
      : undefined,
  );
  setAside((column) => (isSentences(column) ? "example" : undefined));
  setAside(({ index }) => (namesGroups(sheet.rows, index) ? "topic" : undefined));
  setAside(({ cells }) => (cells.length * 3 < fullest ? "ignore" : undefined));
  const tenses = pastTenses(open);
  setAside((column) => (tenses.includes(column) ? "ignore" : undefined), needed - 1);
  setAside((column) =>
    isInflections(
      column,
      columns.filter((it) => open.includes(it) || ["term", "translation"].includes(named[it.index] ?? "")),
    )
      ? "ignore"
      : undefined,
  );
  const terms = columns.find(({ index }) => named[index] === "term");
  setAside(
    (column) => {
      const other = terms ?? open.find((it) => it !== column);
      return other && open.length <= needed ? roleBesideTerms(column, other, languages) : undefined;
    },
    terms ? 0 : 1,
  );
  return open;
}

/** Of the columns of sentences, the example is the one in the language being learnt. */
function chooseExample(
  columns: readonly Column[],
  roles: Roles,
  named: Roles,
  { language, translationLanguage }: ListLanguages,
): void {
  if (named.includes("example") || !roles.includes("example")) return;
  const sentences = columns.filter(
    (column) =>
      !named[column.index] &&
      ["example", "ignore"].includes(roles[column.index] ?? "") &&
      isSentences(column),
  );
  const isTranslated = ({ cells }: Column): boolean =>
    language !== "" && likeness(cells, translationLanguage) - likeness(cells, language) > CLEAR_LEAD;
  const best = bestOf(
    sentences.filter((column) => !isTranslated(column)),
    ({ cells }) => Math.round(3 * likeness(cells, language)),
  );
  for (const column of sentences) roles[column.index] = column === best ? "example" : "ignore";
}

/** Whether a "Definition" column really holds translations. Quizlet calls the back of every card its definition. */
function isTranslation({ cells }: Column, { language, translationLanguage }: ListLanguages): boolean {
  if (!translationLanguage || baseLanguage(language) === baseLanguage(translationLanguage)) return false;
  const isProse = cells.join(" ").split(" ").length > 3 * cells.length;
  return !isProse || likeness(cells, language) - likeness(cells, translationLanguage) < 0.3;
}

/** Passes over a column in the language being learnt, such as one of feminines, if another holds translations. */
function translationAmong(
  columns: readonly Column[],
  usual: Column | undefined,
  languages: ListLanguages,
): Column | undefined {
  const lean = ({ cells }: Column): number =>
    shareOf(cells, (cell) => leanOfText(cell, languages) > 0) -
    shareOf(cells, (cell) => leanOfText(cell, languages) < 0);
  if (!usual || !isBilingual(languages) || lean(usual) < 0.3) return usual;
  return columns.find((column) => lean(column) <= -0.5) ?? usual;
}

/** A column under a name that we do not know holds the translations only if its cells look like them. */
function mayTranslate(column: Column, languages: ListLanguages): boolean {
  if (isNumbers(column) || (column.cells.length > 2 && isGrouping(column))) return false;
  const isLearnt = (cell: string): boolean => leanOfText(cell, languages) > 1;
  return !isBilingual(languages) || shareOf(column.cells, isLearnt) < 0.7;
}

/**
 * The column that holds the terms under another name, as in "Kana, English" or "Sentence, Translation". A table with
 * more columns than those has simply lost its terms, and each row says so.
 */
function standInForTerms(columns: readonly Column[], roles: Roles): Column | undefined {
  const others = columns.filter(({ index }) => !["translation", "topic"].includes(roles[index] ?? ""));
  const used = others.filter(({ index }) => roles[index] !== "ignore");
  const [only] = used.length === 1 ? used : others.length === 1 ? others : [];
  const isText = only && ["example", "definition", "emoji", "ignore"].includes(roles[only.index] ?? "");
  return (
    used.find(({ index }) => roles[index] === undefined || roles[index] === "reading") ??
    (isText ? only : columns.length === 1 ? columns[0] : undefined)
  );
}

export function columnsOf(rows: readonly Row[]): Column[] {
  const sample = sampleOf(rows.filter((row) => !row.aside && filledCount(row) > 0));
  return Array.from({ length: widthOf(sample) }, (_, index) => ({
    index,
    cells: sample.map(({ cells }) => cells[index]?.slice(0, 300) ?? "").filter(Boolean),
  })).filter(({ cells }) => cells.length > 0);
}

/** A role for each column: from its name where it has one that we know, and otherwise from what it holds. */
export function guessRoles(
  sheet: Sheet,
  headers: readonly (Header | undefined)[],
  languages: ListLanguages,
): Role[] {
  const columns = columnsOf(sheet.rows);
  const hasUnknownName = ({ index }: Column): boolean =>
    index < headers.length && headers[index] === undefined;
  const named = withoutRepeats(rolesFromHeaders(headers, languages));
  const roles = [...named];
  const definition = columns.find(({ index }) => roles[index] === "definition");
  const isUnnamed = columns.every(({ index }) => roles[index] !== undefined || roles.indexOf("term") < 0);
  if (definition && isUnnamed && !roles.includes("translation") && isTranslation(definition, languages)) {
    roles[definition.index] = "translation";
  }

  const article = columns.find(({ index }) => roles[index] === "article");
  if (
    article &&
    !holdsArticles(article, languages.language) &&
    holdsArticles(article, languages.translationLanguage)
  )
    roles[article.index] = "ignore";

  const open = narrowDown(columns, roles, sheet, languages);
  chooseExample(columns, roles, named, languages);
  const [first, ...rest] = open;
  if (first && !roles.includes("term") && !roles.includes("translation")) {
    const isPairs = holdsPairs(open, sheet, languages);
    // Beside a word in another script, its romanisation or traditional form may come before the translation.
    const isFirstTerm =
      likeness(first.cells, languages.language) >= likeness(first.cells, languages.translationLanguage);
    const other = isFirstTerm ? languages.translationLanguage : languages.language;
    const byScript = bestOf(rest, ({ cells }) => Math.round(likeness(cells, other) / 1.6));
    const second = isPairs ? rest[0] : isFirstTerm ? translationAmong(rest, byScript, languages) : byScript;
    // A table of verbs often has its translations first, and bare infinitives show few signs of their language.
    const lean = ({ cells }: Column): number => shareOf(cells, (cell) => leanOfText(cell, languages) > 0);
    const isVerbsLast =
      second && pastTenses(columns)[0]?.index === second.index + 1 && lean(second) > lean(first);
    const [term] = isVerbsLast ? [second] : second ? sidesOf(first, second, languages) : [first];
    for (const [at, { index }] of (isPairs ? open : second ? [first, second] : [first]).entries()) {
      roles[index] = (at % 2 === 0) === (term === first) ? "term" : "translation";
    }
  } else if (first && !roles.includes("term")) roles[first.index] = "term";
  else if (!roles.includes("translation")) {
    const translation = open.find((column) => !hasUnknownName(column) || mayTranslate(column, languages));
    if (translation) roles[translation.index] = "translation";
  }

  const fallback = standInForTerms(columns, roles);
  if (fallback && !roles.includes("term")) roles[fallback.index] = "term";
  const width = Math.max(widthOf(sheet.rows), 1);
  return Array.from({ length: width }, (_, index) => roles[index] ?? "ignore");
}
