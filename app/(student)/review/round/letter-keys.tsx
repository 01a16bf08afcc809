import type { ReactNode, RefObject } from "react";
import { useTranslation } from "react-i18next";
import { directionOf } from "@/lib/text/language";

/** A whole alphabet is folded away: most who learn one have its keyboard. */
const MOST_UNFOLDED = 16;

interface Props {
  language: string;
  letters: string[];
  input: RefObject<HTMLInputElement | null>;
  onChange: (text: string) => void;
}

export function LetterKeys({ language, letters, input, onChange }: Props): ReactNode {
  const { t } = useTranslation("review");
  if (letters.length === 0) return null;
  const insert = (letter: string): void => {
    const field = input.current;
    if (!field) return;
    field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.focus();
    onChange(field.value);
  };
  const keys = (
    <div
      role="group"
      aria-label={t("round.letters")}
      dir={directionOf(language)}
      className="flex flex-wrap justify-center gap-1"
    >
      {letters.map((letter) => (
        <button
          key={letter}
          type="button"
          lang={language}
          // Or the phone's keyboard would close at each tap.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => insert(letter)}
          className="h-11 w-9 rounded-lg border border-line-strong bg-card text-xl font-bold active:bg-accent-wash"
        >
          {letter}
        </button>
      ))}
    </div>
  );
  if (letters.length <= MOST_UNFOLDED) return keys;
  return (
    <details>
      <summary className="py-2 font-bold text-ink-soft">{t("round.letters")}</summary>
      {keys}
    </details>
  );
}
