import { collectWords, type WordList } from "./collect-words";
import { layOutWords } from "./layout";
import type { Languages } from "./sheet";
import { textSheet } from "./text/text-sheet";

/** The words in pasted or typed text, with every guess accepted. Throws `Unreadable` past the limit on rows. */
export function readPastedWords(text: string, languages: Languages): WordList {
  return collectWords(layOutWords(textSheet(text, "words").sheet, languages), languages);
}
