import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

const SYMBOLS: Record<string, string> = { ArrowRight: "→", ArrowLeft: "←", Enter: "↵" };

/** Shows a button's key. Screen readers skip it, because they read the button's `aria-keyshortcuts`. */
export const KeyCap = memo(function KeyCap({ name }: { name: string }): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <kbd
      aria-hidden
      dir="ltr"
      className="min-w-[1.6em] shrink-0 rounded-md border border-b-2 border-current px-[0.3em] text-center font-sans text-[0.72em] leading-snug font-bold max-sm:hidden"
    >
      {name === "Space" ? t("spaceKey") : (SYMBOLS[name] ?? name)}
    </kbd>
  );
});
