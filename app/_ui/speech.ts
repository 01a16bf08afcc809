import { useSyncExternalStore } from "react";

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
 * Says nothing if the language has no voice, because another language's voice would teach a wrong pronunciation.
 */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: language, rate: 0.9 }),
  );
}
