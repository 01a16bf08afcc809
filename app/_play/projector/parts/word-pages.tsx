import { Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { TaughtWord } from "@/app/_play/shared/slip";
import { speak, useHasVoice } from "@/app/_ui/speech";
import type { ShownWord } from "@/lib/engine/protocol/game-text";

export const WORDS_PER_PAGE = 12;

function SpokenWord({ word }: { word: ShownWord }): ReactNode {
  const { t } = useTranslation("screen");
  const hasVoice = useHasVoice(word.language);
  if (!hasVoice) return <TaughtWord word={word} />;
  return (
    <button
      type="button"
      onClick={() => speak(word.term, word.language)}
      title={t("pronounce")}
      className="relative block size-full"
    >
      <TaughtWord word={word} />
      <Volume2
        aria-label={t("pronounce")}
        className="absolute end-[0.15em] bottom-[0.15em] size-[0.5em] text-(--paper-accent)"
      />
    </button>
  );
}

/** One page of words to learn from, each spoken on a tap where the browser has a voice. */
export function WordPage({ words, page }: { words: ShownWord[]; page: number }): ReactNode {
  const shown = words.slice(page * WORDS_PER_PAGE, (page + 1) * WORDS_PER_PAGE);
  return (
    <Fit max={3.5} className="grow">
      <ul className="flex flex-wrap justify-center-safe gap-[0.4em] p-[0.3em]">
        {shown.map((word, index) => (
          <li key={`${page} ${index}`} style={{ "--order": index }} className="scattered stage-rise flex">
            <SpokenWord word={word} />
          </li>
        ))}
      </ul>
    </Fit>
  );
}
