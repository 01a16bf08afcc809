import type { ReactNode } from "react";
import type { Phrase, ShownStem } from "@/lib/engine/protocol/word-help";
import { directionOf } from "@/lib/text/language";
import { Emoji } from "./emoji";
import { WordText } from "./word-text";

interface Languages {
  language: string;
  /** Meanings are shown only if this is given. */
  meaningLanguage?: string;
}

/** Something to say, after its icon and above its meaning. */
export function PhraseText({
  phrase: { text, icon = "", meaning },
  language,
  meaningLanguage,
  className = "",
}: Languages & { phrase: Phrase; className?: string }): ReactNode {
  return (
    <span className={`flex items-center gap-[0.3em] text-start ${className}`}>
      <Emoji emoji={icon} label="" className="shrink-0" />
      <span className="flex flex-col items-start">
        <WordText language={language}>{text}</WordText>
        {meaningLanguage && meaning && (
          <WordText language={meaningLanguage} className="text-[0.75em] font-bold text-ink-soft">
            {meaning}
          </WordText>
        )}
      </span>
    </span>
  );
}

/** A sentence to build. Its endings stand in its gap, which in Japanese or Turkish is not at the end. */
export function StemLine({
  stem: { text, meaning, endings },
  className = "",
  ...languages
}: Languages & { stem: ShownStem; className?: string }): ReactNode {
  const gap = endings.length > 0 ? text.indexOf("…") : text.length;
  const [before, after] = [text.slice(0, gap).trim(), text.slice(gap + 1).trim()];
  const part = (words: string, partMeaning?: string): ReactNode =>
    words && (
      <PhraseText phrase={{ text: words, meaning: partMeaning }} {...languages} className="font-black" />
    );
  return (
    <p
      data-stem
      dir={directionOf(languages.language)}
      className={`flex flex-wrap items-center gap-[0.25em] ${className}`}
    >
      {part(before, meaning)}
      {endings.map((ending) => (
        <PhraseText
          key={ending.text}
          phrase={ending}
          {...languages}
          className="rounded-[0.5em] bg-accent-wash px-[0.35em] py-[0.1em] font-bold"
        />
      ))}
      {part(after, before ? undefined : meaning)}
    </p>
  );
}
