import type { ReactNode } from "react";
import type { CollectedWord } from "@/lib/reports/season/collection";
import { Emoji } from "../emoji";
import { SLIP_COLOURS, WordText } from "../word-text";

/** The slips lean a little, as if they had been stuck into an album by hand. */
const LEANS = ["-rotate-2", "rotate-1", "-rotate-1", "rotate-2", "rotate-0"];

/** Words as the stickers of an album. One that is not yet mastered is an outline, with a bar for how near it is. */
export function CollectedSlips({ words, label }: { words: CollectedWord[]; label: string }): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-[0.7em]">
      {words.map(({ id, term, language, emoji, pictureUrl, level, progress }, index) => (
        <li
          key={id}
          className={`flex min-h-[5.6em] max-w-[min(100%,14em)] min-w-[6.6em] flex-col items-center justify-center gap-[0.3em] rounded-[0.4em] p-[0.5em] text-center ${
            progress === 1
              ? `text-ink shadow-card ring-1 ring-line ${SLIP_COLOURS[level]} ${LEANS[index % LEANS.length]}`
              : "border-2 border-dashed border-line-strong/50 text-ink-soft [&_img]:opacity-50 [&_img]:grayscale"
          }`}
        >
          {pictureUrl ? (
            <img
              src={pictureUrl}
              alt=""
              loading="lazy"
              className="h-[2.9em] rounded-[0.3em] object-contain"
            />
          ) : (
            <Emoji emoji={emoji} label="" isLazy className="text-[2.4em] leading-none" />
          )}
          <WordText language={language} className="max-w-full leading-tight font-extrabold wrap-anywhere">
            {term}
          </WordText>
          {progress < 1 && (
            <span aria-hidden className="flex h-[0.3em] w-2/3 rounded-full bg-line">
              <span className="rounded-full bg-accent" style={{ width: `${100 * progress}%` }} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
