import { Volume2 } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShownWord } from "@/lib/play/cast";
import { Fit } from "@/app/_play/fit";
import { TaughtWord } from "@/app/_play/slip";

export const WORDS_PER_PAGE = 12;

function onVoices(listener: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listener);
  return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", listener);
}

/** A voice on this computer is preferred: it needs no network, and sends the word nowhere. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const [base] = language.split("-");
  const rank = ({ lang, localService }: SpeechSynthesisVoice): number =>
    2 * Number(localService) + Number(lang === language);
  const voices = globalThis.speechSynthesis?.getVoices().filter(({ lang }) => lang.split(/[-_]/)[0] === base);
  return voices?.sort((a, b) => rank(b) - rank(a))[0];
}

function SpokenWord({ word }: { word: ShownWord }): ReactNode {
  const { t } = useTranslation("screen");
  const hasVoice = useSyncExternalStore(onVoices, () => Boolean(voiceFor(word.language)));
  const speak = (): void => {
    speechSynthesis.cancel();
    const voice = voiceFor(word.language) ?? null;
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(word.term), { voice, lang: word.language, rate: 0.9 }),
    );
  };
  if (!hasVoice) return <TaughtWord word={word} />;
  return (
    <button type="button" onClick={speak} title={t("pronounce")} className="relative block size-full">
      <TaughtWord word={word} />
      <Volume2
        aria-label={t("pronounce")}
        className="absolute end-[0.15em] bottom-[0.15em] size-[0.5em] text-accent"
      />
    </button>
  );
}

/** One page of words to learn from, each spoken on a tap where the browser has a voice. */
export function WordPage({ words, page }: { words: ShownWord[]; page: number }): ReactNode {
  const shown = words.slice(page * WORDS_PER_PAGE, (page + 1) * WORDS_PER_PAGE);
  return (
    <Fit max={3.5} className="grow">
      <ul className="flex flex-wrap justify-center-safe gap-[0.35em] p-[0.2em]">
        {shown.map((word, index) => (
          <li key={index} className="flex">
            <SpokenWord word={word} />
          </li>
        ))}
      </ul>
    </Fit>
  );
}
