import { LIMITS } from "@/lib/limits";
import { withArticle } from "@/lib/text/articles";
import { splitList, splitTypedList } from "@/lib/text/list-cell";
import { splitFurigana } from "@/lib/text/notation/readings";
import { baseLanguage } from "./columns/language-names";
import type { Role } from "./columns/roles";
import { levelOf, yesOrNo } from "./columns/values";
import { meaningKey, type ImportedWord } from "./imported-word";
import type { Layout } from "./layout";
import {
  doubtsAbout,
  problemAt,
  excerptOf,
  whyAside,
  withoutRepeats,
  type RowFinding,
  type RowProblem,
} from "./row-problems";
import { MOST_COLUMNS, type ListLanguages, type Row } from "./sheet";
import { sampleOf, shareOf } from "./tally";
import { withTopicsCarriedDown } from "./topics";

export interface WordList {
  words: ImportedWord[];
  problems: RowProblem[];
}

/** Where one word's fields are in a row. */
type Group = [role: Role, column: number][];
export type Fields = Partial<Record<Role, string>>;

/**
 * Splits a row's columns into one group for each word or student: a repeated role starts a new group. A topic
 * column belongs to every group.
 */
export function groupsOf(roles: readonly Role[]): Group[] {
  const used: Group = roles.flatMap((role, column) => (role === "ignore" ? [] : [[role, column]]));
  const isSeveral = ["term", "name", "firstName"].some(
    (key) => roles.indexOf(key as Role) < roles.lastIndexOf(key as Role),
  );
  if (!isSeveral) return [used];
  const topics = used.filter(([role]) => role === "topic");
  const groups: Group[] = [];
  for (const field of used.filter(([role]) => role !== "topic")) {
    const last = groups.at(-1);
    if (last && !last.some(([role]) => role === field[0])) last.push(field);
    else groups.push([...topics, field]);
  }
  return groups;
}

/** Columns that share a role are joined. */
export function fieldsOf({ cells }: Row, group: Group): Fields {
  const fields: Fields = {};
  for (const [role, column] of group) {
    const cell = cells[column];
    if (cell)
      fields[role] = fields[role] ? [fields[role], cell].join(role === "lastName" ? " " : "; ") : cell;
  }
  return fields;
}

const TEXT_FIELDS = ["definition", "reading", "partOfSpeech", "example", "emoji", "topic"] as const;

interface Conventions {
  hasFurigana: boolean;
  itemsOf: (cell: string) => string[];
}

function toWord(fields: Fields, { hasFurigana, itemsOf }: Conventions, findings: RowFinding[]): ImportedWord {
  const { article, term = "", translation = "" } = fields;
  const word: ImportedWord = { term, translation };
  if (article && !term.toLowerCase().startsWith(`${article.toLowerCase()} `)) {
    word.term = withArticle(article, term);
  }
  for (const field of TEXT_FIELDS) if (fields[field]) word[field] = fields[field];
  if (fields.alternatives) word.alternatives = itemsOf(fields.alternatives);
  if (fields.related) word.related = itemsOf(fields.related);
  if (fields.clues) word.clues = splitList(fields.clues);
  const take = <Field extends "level" | "drawable" | "showable">(
    field: Field,
    read: (cell: string) => ImportedWord[Field],
  ): void => {
    const cell = fields[field];
    if (!cell) return;
    const value = read(cell);
    if (value !== undefined) word[field] = value;
    else
      findings.push({
        code: field === "level" ? "unknownLevel" : "notYesOrNo",
        values: { text: excerptOf(cell) },
        isKept: true,
      });
  };
  take("level", levelOf);
  take("drawable", yesOrNo);
  take("showable", yesOrNo);
  if (!hasFurigana) return word;

  const furigana = splitFurigana(word.term);
  if (furigana) Object.assign(word, { term: furigana.word, reading: word.reading ?? furigana.reading });
  if (word.reading) word.reading = splitFurigana(word.reading)?.reading ?? word.reading;
  if (word.example) word.example = splitFurigana(word.example)?.word ?? word.example;
  return word;
}

function faultOf(word: ImportedWord, fields: Fields): RowFinding | undefined {
  if (!fields.term) return { code: "noTerm" };
  if (word.term.length > LIMITS.termLength)
    return { code: "termTooLong", values: { limit: LIMITS.termLength } };
  for (const value of Object.values(word)) {
    const text = Array.isArray(value) ? value.join("") : String(value);
    if (text.length > LIMITS.fieldLength) {
      return { code: "fieldTooLong", values: { text: excerptOf(text), limit: LIMITS.fieldLength } };
    }
  }
  return undefined;
}

/** A cell past the end of the other rows often means that a separator inside a word has shifted the rest. */
function strayCell(row: Row, roles: readonly Role[], usualWidth: number): RowFinding[] {
  const stray = row.cells.find((cell, column) => cell && column >= usualWidth && roles[column] === "ignore");
  return stray ? [{ code: "strayCell", values: { text: excerptOf(stray) }, isKept: true }] : [];
}

/** An export puts semicolons between items, so one with only commas there was filled in by a person. */
function hasTypedLists(rows: readonly Row[], roles: readonly Role[]): boolean {
  const cells = sampleOf(rows.filter((row) => !row.aside)).flatMap((row) =>
    row.cells.filter((cell, at) => cell && (roles[at] === "alternatives" || roles[at] === "related")),
  );
  const listed = cells.filter((cell) => /\p{L}, ?\p{L}/u.test(cell));
  return listed.length >= Math.max(2, cells.length / 2) && !cells.some((cell) => cell.includes(";"));
}

/** Every row becomes a word or a problem. With `byTopic`, a word may come once in each topic. */
export function collectWords(layout: Layout, { language }: ListLanguages, byTopic = false): WordList {
  const { rows, roles, columnNames, isVerbatim } = withTopicsCarriedDown(layout);
  const groups = groupsOf(roles);
  const conventions: Conventions = {
    hasFurigana: !isVerbatim && ["ja", "zh", "yue"].includes(baseLanguage(language)),
    itemsOf: isVerbatim && !hasTypedLists(rows, roles) ? splitList : splitTypedList,
  };
  const sample = sampleOf(rows);
  const isSplit = shareOf(sample, ({ cells }) => cells.length > 1) > 0.5;
  const usualWidth = Math.max(
    columnNames.length,
    roles.findLastIndex((_, column) => shareOf(sample, ({ cells }) => cells.length > column) > 0.5) + 1,
  );
  const list: WordList = { words: [], problems: [] };
  const seen = new Map<string, { word: ImportedWord; row: number }>();

  const read = (row: Row): RowFinding[] => {
    const findings = [...doubtsAbout(row, roles), ...strayCell(row, roles, usualWidth)];
    if (isSplit && row.cells.length === 1) findings.push({ code: "noSeparator", isKept: true });
    const all = groups.map((group) => fieldsOf(row, group));
    const filled = all.filter((fields) => Object.keys(fields).some((role) => role !== "topic"));
    const cut: RowFinding[] = row.isCut
      ? [{ code: "tooWide", values: { limit: MOST_COLUMNS }, isKept: true }]
      : [];
    if (filled.length === 0) return [{ code: "noTerm" }, ...cut];
    for (const fields of filled) {
      const word = toWord(fields, conventions, findings);
      const fault = faultOf(word, fields);
      const key = `${byTopic ? word.topic?.toLowerCase() : ""}\n${meaningKey(word)}`;
      const first = seen.get(key);
      if (fault) findings.push(fault);
      else if (first) {
        Object.assign(first.word, { ...word, ...first.word });
        findings.push({ code: "duplicate", values: { text: excerptOf(word.term), first: first.row } });
      } else {
        seen.set(key, { word, row: row.number });
        list.words.push(word);
      }
    }
    return [...findings, ...cut];
  };
  for (const [index, row] of rows.entries()) {
    for (const finding of row.aside ? whyAside(row) : read(row))
      list.problems.push(problemAt(row, index, finding));
  }
  return { ...list, problems: withoutRepeats(list.problems) };
}
