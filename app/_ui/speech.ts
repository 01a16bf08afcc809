import { useSyncExternalStore } from "react";
import { parseTerm } from "@/lib/text/notation/parse-term";

function onVoices(listener: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}

/** A voice on this device is preferred: it needs no network, and sends the word nowhere. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const [base] = language.split("-");
  const rank = ({ lang, localService }: SpeechSynthesisVoice): number =>
    2 * Number(localService) + Number(lang === language);
  const voices = globalThis.speechSynthesis?.getVoices().filter(({ lang }) => lang.split(/[-_]/)[0] === base);
  return voices?.sort((a, b) => rank(b) - rank(a))[0];
}

export function useHasVoice(language: string): boolean {
  return useSyncExternalStore(
    onVoices,
    () => Boolean(voiceFor(language)),
    () => false,
  );
}

/**
 * Says a term without a word list's notation, which a voice would spell out. Says nothing if the language has no
 * voice, because another language's voice would teach a wrong pronunciation.
 */
export function speak(term: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  const { headword } = parseTerm(term, language);
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(headword), { voice, lang: language, rate: 0.9 }),
  );
}
