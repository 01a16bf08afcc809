import { SPELLINGS } from "../check-answer-languages";
import { variantsOf } from "../check-answer-variants";
import { partOfSpeechOf, type PartOfSpeech } from "../part-of-speech";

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

/** Reads a term, or a translation, as a textbook writes it. */
export function parseTerm(text: string, language: string): ParsedTerm {
  if (/^[\p{L} '’]*$/u.test(text)) return { headword: text.trim(), forms: [text.trim()], notes: [] };
  const variants = variantsOf(text, SPELLINGS[language.split("-")[0] ?? ""] ?? {});
  const forms = variants.length > 1 ? variants.slice(0, -1) : variants;
  const notes = [...text.matchAll(/\(([^()]*)\)/g)].map(([, note = ""]) => note);
  return { headword: forms[0] ?? text, forms, notes, partOfSpeech: notes.map(partOfSpeechOf).find(Boolean) };
}
