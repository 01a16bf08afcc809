import { z } from "zod";
import type { Concept } from "@/lib/lexicon/concept";
import { fillingOf, type Filling } from "@/lib/lexicon/fill";
import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { matchList, type ListLanguages } from "@/lib/lexicon/matching/match-list";
import { missingFrom } from "@/lib/lexicon/missing-from";
import { textReader, type TextReader, type TextWord } from "@/lib/lexicon/prose/text-reader";
import { LIMITS } from "@/lib/limits";
import type { EntryDraft } from "../entry";
import { PICKS_AT_ONCE } from "./picks";

const field = z.string().max(LIMITS.fieldLength);

const wantedSchema = z.object({
  sentence: field,
  /** Where the tapped words stand in the sentence. */
  span: z.tuple([z.int().min(0), z.int().min(0)]),
  /** These three are what the teacher has changed. */
  term: field.optional(),
  translation: field.optional(),
  senseId: field.optional(),
});
export type Wanted = z.infer<typeof wantedSchema>;

export const lookUpSchema = z.object({
  language: z.string().max(LIMITS.nameLength),
  translationLanguage: z.string().max(LIMITS.nameLength),
  wanted: z.array(wantedSchema).max(PICKS_AT_ONCE),
});

export interface LookedUp {
  entry: EntryDraft;
  senseId?: string;
  /** All that the word may mean, for the teacher to choose from. */
  senses: { id: string; label: string }[];
}

interface Sense {
  concept: Concept;
  term: string;
  kind?: string;
}

/** Of a word's senses, the one comes first that has to do with the rest of the sentence. */
function byTheirSentence(senses: Sense[], others: Concept[]): Sense[] {
  const fit = ({ concept, term, kind }: Sense): number =>
    term === senses[0]?.term && kind === senses[0].kind
      ? others.filter(({ id, related }) => concept.related.includes(id) || related.includes(concept.id))
          .length
      : -1;
  return senses.toSorted((a, b) => fit(b) - fit(a));
}

function sensesInText({ sentence, span: [start, end] }: Wanted, reader: TextReader): Sense[] {
  const words = reader.wordsOf(sentence);
  const isTaken = ({ span }: TextWord): boolean => span[0] >= start && span[1] <= end;
  const length = words.filter(isTaken).length;
  const found = reader.foundAt(words, words.findIndex(isTaken)).find((it) => it.length === length);
  // An adjective goes with too many things for its neighbours to tell its sense.
  if (!found || found.senses.length === 1 || found.senses[0]?.concept.partOfSpeech === "adjective")
    return found?.senses ?? [];
  const others = words.flatMap((word, at) =>
    isTaken(word) ? [] : (reader.foundAt(words, at)[0]?.senses[0]?.concept ?? []),
  );
  return byTheirSentence(found.senses, others);
}

/** A capital that only starts the sentence is dropped. German keeps it, since its nouns have one. */
function asWritten({ sentence, span }: Wanted, language: string): string {
  const text = sentence.slice(...span);
  const startsSentence = !/\p{L}/u.test(sentence.slice(0, span[0]));
  const keeps = !startsSentence || language.startsWith("de") || !/^\p{Lu}\p{Ll}\P{Lu}*$/u.test(text);
  return keeps ? text : text.toLowerCase();
}

function lookUpOne(wanted: Wanted, languages: ListLanguages, reader: TextReader | undefined): LookedUp {
  const { sentence, span, term: typed, translation = "" } = wanted;
  const written = asWritten(wanted, languages.language);
  const matched = (term: string): Sense[] =>
    (matchList([{ term, translation: "" }], languages)[0]?.senses ?? []).map((concept) => ({
      concept,
      term,
    }));
  const inText = reader && !typed ? sensesInText(wanted, reader) : [];
  // The teacher may have tapped a word together with its article, which the matching of lists understands.
  const senses = inText.length > 0 ? inText : typed || /[ '’]/.test(written) ? matched(typed || written) : [];
  const meant =
    translation && matchList([{ term: senses[0]?.term ?? written, translation }], languages)[0]?.concept;
  const sense =
    senses.find(({ concept }) => concept.id === wanted.senseId) ??
    senses.find(({ concept }) => concept === meant) ??
    senses[0];
  const term = typed || (sense?.term ?? written);
  const entry: EntryDraft = { term, translation, example: sentence.trim() };
  if (sense) Object.assign(entry, missingFrom<Filling>(entry, fillingOf(sense.concept, term, languages)));
  if (sense && !entry.translation && lexiconLanguageOf(languages.language) === "en")
    entry.definition = sense.concept.definition;
  // Review can find an irregular form in the example only if it is listed.
  const isFound = sentence.toLowerCase().includes(term.toLowerCase()) || reader?.formIn(sentence, term);
  if (!isFound) entry.alternatives = [sentence.slice(...span)];
  const labelOf = (it: Sense): string =>
    fillingOf(it.concept, it.term, languages).translation ?? it.concept.definition;
  return {
    entry,
    senseId: sense?.concept.id,
    senses: senses.length > 1 ? senses.map((it) => ({ id: it.concept.id, label: labelOf(it) })) : [],
  };
}

/** Makes a word of each pick: its dictionary form, its sentence, and the lexicon's translation, picture and clues. */
export function lookUp({ wanted, ...languages }: z.infer<typeof lookUpSchema>): LookedUp[] {
  const known = lexiconLanguageOf(languages.language);
  const reader = known && textReader(known);
  return wanted.map((it) => lookUpOne(it, languages, reader));
}
