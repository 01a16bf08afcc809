// What must hold of the lexicon's files. Each problem is a line that names the row and says what is wrong.
import { CLUE_KINDS, LEXICON_LEVELS, TOPIC_GROUPS, levelRank, type Concept } from "@/lib/lexicon/concept";
import { helpFor } from "@/lib/lexicon/help";
import type { LexiconLanguage } from "@/lib/lexicon/languages";
import { clues, concepts, sentencesIn, titlesIn, topics, wordingsIn } from "@/lib/lexicon/lexicon";
import { rowsOf } from "@/lib/lexicon/table";
import { giveAwayTest } from "@/lib/text/gives-away";
import { PARTS_OF_SPEECH } from "@/lib/text/part-of-speech";

const FEWEST_USABLE_CLUES = 2;
const SCRIPTS: Partial<Record<LexiconLanguage, RegExp>> = {
  ru: /\p{sc=Cyrillic}/u,
  uk: /\p{sc=Cyrillic}/u,
  ar: /\p{sc=Arabic}/u,
  fa: /\p{sc=Arabic}/u,
  zh: /\p{sc=Han}/u,
  ja: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  ko: /\p{sc=Hangul}/u,
};
/** Such as DVD and Wi-Fi, which many languages write in Latin letters. */
const ABBREVIATION = /^[A-Z][\w-]*[A-Z]\w?$/;
const WITH_GENDERS = ["fr", "es", "de", "it", "pt", "ru", "uk", "pl", "ar"];

/** Turns `{ "what is wrong": whether it is }` into lines. */
function failing(where: string, checks: Record<string, unknown>) {
  return Object.entries(checks).flatMap(([problem, holds]) => (holds ? `${where}: ${problem}` : []));
}

function repeated(items: string[]) {
  const seen = new Set<string>();
  return items.filter((item) => seen.has(item) || !seen.add(item));
}

function linkProblems(
  { id, level }: Concept,
  links: string[],
  targets: ReadonlyMap<string, Pick<Concept, "level">>,
) {
  return links.flatMap((link) => {
    const target = targets.get(link);
    if (!target) return `${id}: there is no ${link}`;
    return levelRank(target.level) > levelRank(level) ? `${id}: ${link} is harder than it` : [];
  });
}

function problemsOf(concept: Concept) {
  const { id, clues: clueIds, related } = concept;
  return [
    ...failing(id, {
      "unknown part of speech": !PARTS_OF_SPEECH.includes(concept.partOfSpeech),
      "unknown level": !LEXICON_LEVELS.includes(concept.level),
      "unknown topic": concept.topics.some((topic) => !topics().has(topic)),
      "needs 3 or 4 clues": clueIds.length < 3 || clueIds.length > 4,
      "needs 2 to 4 related concepts": related.length < 2 || related.length > 4,
      "repeats a link": repeated(clueIds).length + repeated([id, ...related]).length,
      "has no definition": !concept.definition,
    }),
    ...linkProblems(concept, clueIds, clues()),
    ...linkProblems(concept, related, concepts()),
  ];
}

export function conceptProblems() {
  const all = [...concepts().values()];
  const ids = [...topics().keys()].flatMap((topic) => rowsOf(`concepts/${topic}.tsv`).map(([id = ""]) => id));
  const clueSets = all.flatMap((it) =>
    it.topics.map((topic) => `${topic}: ${it.clues.toSorted().join(" ")}`),
  );
  return [
    ...repeated(ids).map((id) => `${id}: is listed twice`),
    ...repeated(clueSets).map((set) => `${set} are the clues of two concepts`),
    ...all.flatMap(problemsOf),
    ...[...topics().values()].flatMap(({ id, group }) =>
      failing(id, { "unknown group": !TOPIC_GROUPS.includes(group) }),
    ),
    ...[...clues().values()].flatMap(({ id, icon, level, kind }) =>
      failing(`clue ${id}`, {
        "has no icon": !icon,
        "unknown level": !LEXICON_LEVELS.includes(level),
        "unknown kind": !CLUE_KINDS.includes(kind),
      }),
    ),
  ];
}

function tableProblems(path: string, ids: ReadonlyMap<string, unknown>, columns: number) {
  const rows = rowsOf(path);
  const given = new Set(rows.filter(([, text]) => text).map(([id]) => id));
  const missing = [...ids.keys()].filter((id) => !given.has(id));
  return [
    ...(missing.length > 0 ? [`${path} lacks ${missing.length}: ${missing.slice(0, 40).join(" ")}`] : []),
    ...repeated(rows.map(([id = ""]) => id)).map((id) => `${path} ${id}: is listed twice`),
    ...rows.flatMap((row) =>
      failing(`${path} ${row[0]}`, {
        "unknown id": !ids.has(row[0] ?? ""),
        "too many cells": row.length > columns,
        "stray spaces or uncomposed letters": row.some((cell) => cell !== cell.trim().normalize()),
      }),
    ),
  ];
}

function wordingProblems(concept: Concept, language: LexiconLanguage) {
  const wording = wordingsIn(language).get(concept.id);
  if (!wording) return [];
  const { term, gender, reading } = wording;
  // No sentence can avoid a word such as "it".
  const isGrammarWord = concept.partOfSpeech === "other";
  const needsReading = ["zh", "ja"].includes(language) && /\p{sc=Han}/u.test(term);
  return failing(`${language} ${concept.id} (${term})`, {
    "a term is one form, with no notes": /[/()[\];|]/.test(term),
    "wrong script": SCRIPTS[language]?.test(term) === false && !ABBREVIATION.test(term),
    "unknown gender": !/^(m|f|n|mf)?( ?pl)?$/.test(gender),
    "has no gender": WITH_GENDERS.includes(language) && concept.partOfSpeech === "noun" && !gender,
    "has no reading": needsReading && !reading,
    "nearly all its clues give it away":
      !isGrammarWord && helpFor(concept, language, term).clues.length < FEWEST_USABLE_CLUES,
    "its definition gives it away": language === "en" && inEnglish(term, concept.definition),
  });
}

const inEnglish = giveAwayTest("en");

export function languageProblems(language: LexiconLanguage) {
  return [
    ...tableProblems(`${language}/topics.tsv`, topics(), 2),
    ...tableProblems(`${language}/clues.tsv`, clues(), 2),
    ...tableProblems(`${language}/words.tsv`, concepts(), 6),
    ...repeated([...sentencesIn(language).values()]).map((it) => `${language}: two clues say "${it}"`),
    ...repeated([...titlesIn(language).values()]).map((it) => `${language}: two topics are called "${it}"`),
    ...[...concepts().values()].flatMap((concept) => wordingProblems(concept, language)),
  ];
}
