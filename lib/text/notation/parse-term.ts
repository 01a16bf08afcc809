import { withoutArticle } from "../articles";
import { grammarOf, isAmong, type Grammar } from "../grammar";
import { partOfSpeechOf, type PartOfSpeech } from "../part-of-speech";
import { MOST_FORMS, atCommas, atSlashes, sensesOf, withoutPlaceholders } from "./alternatives";
import { withArticleFirst } from "./article-last";
import { openBrackets } from "./brackets";
import { isAbbreviation, withoutGrammarNotes } from "./grammar-notes";
import { inflectionsOf } from "./inflections";
import { isLabel, splitMarks } from "./marks";

export interface ParsedTerm {
  /** The term as one would say it, with its article in front and no notes: "la gare". */
  headword: string;
  /** Every accepted form in full, the headword first: "heureux", "heureuse". */
  forms: string[];
  /** What was in brackets or after the term: "f", "+ Akk.", "sport". */
  notes: string[];
  reading?: string;
  partOfSpeech?: PartOfSpeech;
}

/** Words of letters alone, with no capital inside as "LehrerIn" has. */
const PLAIN = /^(?!.*\p{Ll}\p{Lu})\p{L}+(?:[ '’]\p{L}+)*$/u;
/** These languages have notation that is made of letters and spaces alone. */
const WITH_UNMARKED_NOTES = ["zh", "yue", "ja", "ar", "ru", "pl"];
/** Longer text is no term, and is not worth the time that its notation would take to read. */
const LONGEST_TERM = 1000;
/** The Arabic letter that stands between a singular and its plural. */
const ARABIC_PLURAL = / \(?ج[.:]?\)? (?=\p{L})(?![^(]*\))/u;

function isPlain(text: string, { base, articles, particles, placeholders }: Grammar): boolean {
  if (!PLAIN.test(text)) return false;
  const words = text.split(" ");
  const last = words.at(-1) ?? "";
  if (words.length === 1) return base !== "zh" || !/[a-z]/.test(text);
  if (WITH_UNMARKED_NOTES.includes(base) || (base === "de" && words.some((it) => it.length === 1)))
    return false;
  if (words.some((word) => isAmong(word, placeholders))) return false;
  return (
    last.length > 4 ||
    !(isAmong(last, articles) || isAmong(last, particles) || isLabel(last) || isAbbreviation(last))
  );
}

function formsOf(sense: string, grammar: Grammar, notes: string[]): string[] {
  const bare = withoutGrammarNotes(withArticleFirst(sense, grammar), grammar, notes);
  return inflectionsOf(bare.replace(ARABIC_PLURAL, ", "), grammar).flatMap((inflected) => {
    const { phrases, others } = openBrackets(inflected, grammar, notes);
    return [...phrases, ...others]
      .flatMap((text) => atCommas(text, grammar, notes))
      .flatMap((text) => withoutPlaceholders(text, grammar))
      .slice(0, MOST_FORMS)
      .flatMap((text) => atSlashes(text, grammar));
  });
}

function tidy(form: string): string {
  return form
    .replace(/\s+/g, " ")
    .replace(/(?<=(?<!\p{L})[ldsjLDSJ]['’]) /gu, "")
    .trim();
}

/** Reads a term, or a translation, as a textbook writes it. Text with no notation is its own only form. */
export function parseTerm(text: string, language: string): ParsedTerm {
  const grammar = grammarOf(language);
  const written = text.normalize("NFC").replace(/\s+/g, " ").trim();
  if (written.length > LONGEST_TERM || isPlain(written, grammar))
    return { headword: written, forms: [written], notes: [] };

  const { text: term, reading, label, level, reference } = splitMarks(written, grammar);
  const notes: string[] = [];
  const found = sensesOf(term, grammar)
    .slice(0, MOST_FORMS)
    .flatMap((sense) => formsOf(sense, grammar, notes))
    .map(tidy)
    .filter(Boolean);
  const [headword = written, ...others] = found;
  // A dictionary writes a tilde in the place of the headword: "take; ~ off".
  const stem = withoutArticle(headword, language);
  const inFull = others.map((form) => form.replace(/(?<=^| )~(?= |$)/, () => stem));
  const partOfSpeech = [label ?? "", ...notes.filter((note) => isLabel(note) || isAbbreviation(note))]
    .map(partOfSpeechOf)
    .find(Boolean);
  return {
    headword,
    forms: [...new Set([headword, ...inFull])].slice(0, MOST_FORMS),
    notes: [...new Set([...notes, label, level, reference])].flatMap((note) => note || []),
    ...(reading && { reading }),
    ...(partOfSpeech && { partOfSpeech }),
  };
}
