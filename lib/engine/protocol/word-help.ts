// What an explainer is given to say.

/** Text in the language being learned, with what makes it clear to a beginner. A teacher's own has only `text`. */
export interface Phrase {
  text: string;
  icon?: string;
  meaning?: string;
}

/** A sentence with a gap, marked "…", and the words that can fill it. */
export interface ShownStem extends Phrase {
  endings: Phrase[];
}

export interface Help {
  language: string;
  meaningLanguage: string;
  /** The word's own sentences, from general to telling. */
  sentences: Phrase[];
  /** A word with no sentences gets stems to build some from. */
  stems: ShownStem[];
}

export interface ShownHelp extends Help {
  /** How many sentences are still to be revealed. */
  hintsLeft: number;
}

/** The first sentence comes with the word, and each hint adds one. */
export function revealed(help: Help, hints: number): ShownHelp {
  const sentences = help.sentences.slice(0, hints + 1);
  return { ...help, sentences, hintsLeft: help.sentences.length - sentences.length };
}
