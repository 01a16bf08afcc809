import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PhraseText } from "@/app/_ui/stem-line";
import type { AppClue } from "@/lib/engine/protocol/answers";

/** Past this many clues the earliest give way, so that the rest stay large. */
const MOST_CLUES = 4;

/** What the app has said so far. It is sized in em, and the latest clue is the largest. */
export function ClueList({
  clues,
  hasMeanings = false,
}: {
  clues: AppClue[];
  hasMeanings?: boolean;
}): ReactNode {
  const { t } = useTranslation("guessing");
  const first = Math.max(0, clues.length - MOST_CLUES);
  return (
    <ol data-clues aria-live="polite" className="flex flex-col items-center gap-[0.2em] p-[0.1em] text-ink">
      {clues.slice(first).map(({ kind, language, meaningLanguage, ...phrase }, index) => (
        <li
          key={first + index}
          className="flex max-w-full animate-draw flex-col items-center rounded-[0.4em] bg-card px-[0.5em] py-[0.15em] font-extrabold shadow-slip not-last:text-[0.7em]"
        >
          {kind !== "sentence" && (
            <span className="text-[max(0.75rem,0.4em)] text-ink-soft">{t(`clue.${kind}`)}</span>
          )}
          <PhraseText
            phrase={phrase}
            language={language}
            meaningLanguage={hasMeanings ? meaningLanguage : undefined}
          />
        </li>
      ))}
    </ol>
  );
}
