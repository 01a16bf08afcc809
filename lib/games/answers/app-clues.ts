// What the app says when it is the explainer.
import type { AppClue } from "@/lib/engine/protocol/answers";
import type { GameText, ShownWord } from "@/lib/engine/protocol/game-text";
import { remembered } from "@/lib/remembered";
import { answersIn } from "@/lib/text/check-answer";
import { giveAwayTest } from "@/lib/text/gives-away";
import { withoutVariants } from "./pictures";

const MOST_RELATED = 3;
const giveAwayTestIn = remembered((language: string) => giveAwayTest(language));

/** The last resort: the term with its letters blanked, and then with more and more of them, but never all. */
function outlines({ term, language }: ShownWord): AppClue[] {
  const letters = (answersIn(term, language)[0] ?? term).match(/\P{M}\p{M}*/gu) ?? [];
  const texts = [4, 3, 2].map((every) =>
    letters
      .map((letter, at) => (letter === " " || (at % every === 0 && at < letters.length - 1) ? letter : "_"))
      .join("\u2009"),
  );
  return [...new Set(texts)].map((text) => ({ kind: "letters", text, language }));
}

/**
 * A word's clues, from general to telling. There is at least one. A word with no sentences gets its definition,
 * related words and meaning. Nothing here shows the term or its picture.
 */
export function appClues({ words, helps }: Omit<GameText, "names">, slip: number): AppClue[] {
  const found = words[slip];
  if (!found) return [];
  const { term, language, emoji, definition, related, translation, translationLanguage } = found.word;
  const isSafe = (text: string | undefined): text is string =>
    !!text &&
    !giveAwayTestIn(language)(term, text) &&
    !(emoji && withoutVariants(text).includes(withoutVariants(emoji)));

  const help = helps?.[found.help ?? -1];
  const sentences = (help?.sentences ?? [])
    .filter(({ text }) => isSafe(text))
    .map(({ text, icon, meaning }): AppClue => ({
      kind: "sentence",
      text,
      language,
      icon: isSafe(icon) ? icon : undefined,
      meaning: isSafe(meaning) ? meaning : undefined,
      meaningLanguage: help?.meaningLanguage,
    }));
  if (sentences.length > 0) return sentences;

  const others: AppClue[] = [
    { kind: "definition", text: definition, language },
    { kind: "related", text: related.filter(isSafe).slice(0, MOST_RELATED).join(" · "), language },
    { kind: "meaning", text: translation, language: translationLanguage },
  ];
  const safe = others.filter(({ text }) => isSafe(text));
  return safe.length > 0 ? safe : outlines(found.word);
}
