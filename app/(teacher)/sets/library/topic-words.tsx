import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Emoji } from "@/app/_ui/emoji";
import { SLIP_COLOURS, WordText } from "@/app/_ui/word-text";
import type { EntryFields } from "@/lib/sets/entry";
import type { StarterSet } from "@/lib/sets/starter/starter-set";

function modesOf({ drawable, showable }: EntryFields): "all" | "draw" | "show" | "explain" {
  if (drawable) return showable ? "all" : "draw";
  return showable ? "show" : "explain";
}

export function TopicWords({
  set: { language, translationLanguage, entries },
}: {
  set: StarterSet;
}): ReactNode {
  const { t } = useTranslation("library");
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {entries.map((entry) => (
        <li
          key={entry.term}
          className={`flex min-w-0 flex-col gap-1 rounded-lg p-3 shadow-slip ${SLIP_COLOURS[entry.level]}`}
        >
          <div className="flex items-start justify-between gap-2">
            <div className="flex min-w-0 flex-col items-start wrap-anywhere">
              <WordText language={language} className="text-lg leading-tight font-black">
                {entry.term} <span className="text-sm font-medium">{entry.partOfSpeech}</span>
              </WordText>
              {entry.reading && (
                <WordText language={language} className="text-sm">
                  {entry.reading}
                </WordText>
              )}
              <WordText language={translationLanguage} className="font-bold text-ink-soft">
                {entry.translation}
              </WordText>
            </div>
            <Emoji emoji={entry.emoji} label="" className="text-3xl" />
          </div>
          <WordText language={language} className="text-sm">
            {entry.clues.join(" ")}
          </WordText>
          <p className="text-sm text-ink-soft">
            <span className="sr-only">{t("related")}</span>
            <WordText language={language} className="italic">
              {entry.related.join(" · ")}
            </WordText>
          </p>
          <p className="mt-auto flex justify-between gap-2 pt-1 text-xs font-bold text-ink-soft">
            <span>{t(`level.${entry.level}`)}</span>
            <span>{t(`modes.${modesOf(entry)}`)}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
