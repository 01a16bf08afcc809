import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Emoji } from "@/app/_ui/emoji";
import { SLIP_COLOURS, WordText } from "@/app/_ui/word-text";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import type { Level } from "@/lib/text/level";

export function Slip({
  level,
  className = "",
  children,
}: {
  level: Level;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <span
      className={`relative inline-flex min-w-min flex-col items-center rounded-[0.06em] px-[0.5em] py-[0.2em] shadow-slip ${SLIP_COLOURS[level]} ${className}`}
    >
      {children}
      {level !== "simple" && (
        <span className="text-[clamp(0.55rem,0.2em,1.1rem)] font-bold tracking-wide text-ink-soft uppercase">
          {t(`level.${level}`)}
        </span>
      )}
    </span>
  );
}

export function hasPicture({ pictureUrl, emoji }: ShownWord): boolean {
  return Boolean(pictureUrl || emoji);
}

/** The picture's size is set in em, so that the layout does not wait for the image. */
export function WordPicture({ word, className = "" }: { word: ShownWord; className?: string }): ReactNode {
  if (!hasPicture(word)) return null;
  return (
    <span aria-hidden className={`inline-block shrink-0 leading-[1.2] ${className}`}>
      {word.pictureUrl ? (
        <img src={word.pictureUrl} alt="" className="h-[1.3em] w-[1.7em] max-w-none object-contain" />
      ) : (
        <Emoji emoji={word.emoji} />
      )}
    </span>
  );
}

/** The translation, or for a set that has none, the definition. */
export function Meaning({ word, className }: { word: ShownWord; className?: string }): ReactNode {
  const { translation, translationLanguage, definition, language } = word;
  if (!translation && !definition) return null;
  return (
    <WordText
      language={translation ? translationLanguage : language}
      breaks={word.breaks}
      className={className}
    >
      {translation || definition}
    </WordText>
  );
}

/** Shows a word with its picture, reading and meaning, for when it is not a secret. */
export function TaughtWord({ word }: { word: ShownWord }): ReactNode {
  return (
    <Slip level={word.level} className="size-full justify-center">
      <span className="flex items-center gap-[0.3em] font-black">
        <WordPicture word={word} />
        <WordText language={word.language} breaks={word.breaks}>
          {word.term}
        </WordText>
      </span>
      {word.reading && (
        <WordText language={word.language} className="text-[0.55em]">
          {word.reading}
        </WordText>
      )}
      <Meaning word={word} className="text-[0.6em] font-bold text-ink-soft" />
    </Slip>
  );
}
