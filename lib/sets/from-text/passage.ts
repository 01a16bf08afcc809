import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { suggestionsIn, type Suggestion } from "@/lib/lexicon/prose/suggestions";
import { languageOfText } from "@/lib/lexicon/prose/text-language";
import { textReader } from "@/lib/lexicon/prose/text-reader";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { mendedParagraphs } from "@/lib/text/prose/mend-text";
import { sentenceSpans, wordSpans, type Span } from "@/lib/text/prose/spans";

/** A text that is ready for a teacher to pick words from. */
export interface Passage {
  /** Empty if it was neither given nor recognised. */
  language: string;
  /** Its only line breaks are between paragraphs. */
  text: string;
  sentences: Span[];
  words: Span[];
  suggestions: Suggestion[];
}

/** The text is not stored. */
export function passageOf(given: string, chosenLanguage = ""): Passage {
  if (given.length > LIMITS.textLength)
    throw new Problem("text:problem.tooLong", { limit: LIMITS.textLength, total: given.length });
  const language = chosenLanguage || (languageOfText(given) ?? "");
  const known = lexiconLanguageOf(language);
  const reader = known && textReader(known);
  const isKnown = (word: string): boolean => Boolean(reader?.foundAt(reader.wordsOf(word), 0).length);
  const text = mendedParagraphs(given, isKnown).join("\n");
  if (!/\p{L}/u.test(text)) throw new Problem("text:problem.noWords");

  const sentences = sentenceSpans(text, language);
  const moved = ([start, end]: Span, by: number): Span => [start + by, end + by];
  if (!known || !reader) {
    const words = sentences.flatMap((it) =>
      wordSpans(text.slice(...it), language).map((span) => moved(span, it[0])),
    );
    return { language, text, sentences, words, suggestions: [] };
  }
  const read = sentences.map((it) =>
    reader.wordsOf(text.slice(...it)).map((word) => ({ ...word, span: moved(word.span, it[0]) })),
  );
  const words = read.flat().map(({ span }) => span);
  return { language, text, sentences, words, suggestions: suggestionsIn(read, reader, known) };
}
