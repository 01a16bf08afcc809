import { Send, Sparkles, X } from "lucide-react";
import { useRef, useState, type FormEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "@/lib/limits";
import { directionOf } from "@/lib/text/language";
import type { Answering } from "./use-verdict";

/** The tries that are left are mentioned only from this many down. */
const FEW_TRIES = 3;

interface Props extends Answering {
  language: string;
  letters: string[];
}

export function TypedAnswer({ language, letters, verdict, status, answer }: Props): ReactNode {
  const { t } = useTranslation("guessing");
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (!text.trim()) return;
    const judged = await answer({ text });
    // A near miss stays, to be mended. So does whatever has been typed since.
    if (judged?.result === "wrong") setText((now) => (now === text ? "" : now));
  };
  const insert = (letter: string): void => {
    const field = input.current;
    field?.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field?.focus();
    setText(field?.value ?? "");
  };
  // Otherwise the phone's keyboard would close at each tap on a button.
  const keepFocus = { onMouseDown: (event: FormEvent) => event.preventDefault() };
  const isAlmost = verdict?.result === "almost";
  return (
    <form className="flex shrink-0 flex-col gap-2" onSubmit={(event) => void submit(event)}>
      <div className="flex gap-2">
        <input
          ref={input}
          autoFocus
          aria-label={t("answer.type")}
          placeholder={t("answer.type")}
          lang={language || undefined}
          dir={directionOf(language)}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="send"
          maxLength={LIMITS.termLength}
          value={text}
          onChange={({ target }) => setText(target.value)}
          className="input min-h-16! min-w-0 text-2xl font-bold select-text placeholder:text-lg"
        />
        <button
          {...keepFocus}
          aria-label={t("answer.send")}
          className={`grid size-16 shrink-0 place-items-center rounded-2xl bg-accent text-white ${status === "sending" ? "opacity-50" : ""}`}
        >
          <Send aria-hidden className="size-7 rtl:-scale-x-100" />
        </button>
      </div>
      <div role="status">
        {verdict?.result && (
          <p
            key={verdict.triesLeft}
            className={`flex animate-draw items-center justify-center gap-2 rounded-2xl p-2 text-lg leading-tight font-black ${isAlmost ? "bg-gold" : "bg-paper-deep"}`}
          >
            {isAlmost ? (
              <Sparkles aria-hidden className="shrink-0" />
            ) : (
              <X aria-hidden className="shrink-0" />
            )}
            {t(isAlmost ? "answer.almost" : "answer.tryAgain")}{" "}
            {verdict.triesLeft <= FEW_TRIES && t("answer.triesLeft", { tries: verdict.triesLeft })}
          </p>
        )}
      </div>
      <div
        lang={language || undefined}
        dir={directionOf(language)}
        className="flex flex-wrap justify-center gap-1"
      >
        {letters.map((letter) => (
          <button
            {...keepFocus}
            key={letter}
            type="button"
            className="h-11 w-9 rounded-lg border border-line-strong bg-card text-xl font-bold active:bg-accent-wash"
            onClick={() => insert(letter)}
          >
            {letter}
          </button>
        ))}
      </div>
    </form>
  );
}
