"use client";

import { Languages } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DAY_SECONDS } from "@/lib/durations";
import { LOCALES, LOCALE_COOKIE, LOCALE_NAMES } from "@/lib/i18n/locales";

const YEAR_SECONDS = 365 * DAY_SECONDS;

export function LocaleOptions(): ReactNode {
  return LOCALES.map((locale) => (
    <option key={locale} value={locale} lang={locale}>
      {LOCALE_NAMES[locale]}
    </option>
  ));
}

/** The language of the visitor's own pages. A game's projector has its own. */
export function LocalePicker(): ReactNode {
  const { t, i18n } = useTranslation("common");
  const router = useRouter();
  return (
    <span className="flex items-center gap-1 text-ink-soft">
      <Languages aria-hidden className="size-4" />
      <select
        aria-label={t("pageLanguage")}
        defaultValue={i18n.language}
        className="min-h-9 rounded-lg text-sm font-bold"
        onChange={({ target }) => {
          document.cookie = `${LOCALE_COOKIE}=${target.value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
          router.refresh();
        }}
      >
        <LocaleOptions />
      </select>
    </span>
  );
}
