import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

const RULES = ["quiet", "almost", "points", "back"] as const;

/** The app judges each answer, so these take the place of the referee's rules. */
export function GuessingRules(): ReactNode {
  const { t } = useTranslation("guessing");
  return (
    <ul className="list-disc rounded-xl bg-paper-deep p-4 ps-9 text-lg leading-snug">
      {RULES.map((rule) => (
        <li key={rule}>{t(`rules.${rule}`)}</li>
      ))}
      <li>{t("menu.foulRule")}</li>
    </ul>
  );
}
