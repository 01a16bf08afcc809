"use client";

import type { ResourceLanguage } from "i18next";
import type { ReactNode } from "react";
import { I18nextProvider } from "react-i18next";
import { createI18n } from "@/lib/i18n/instance";
import type { Locale } from "@/lib/i18n/locales";
import { remembered } from "@/lib/remembered";

interface Props {
  locale: Locale;
  messagesJson: string;
  children: ReactNode;
}

/** By language, and then by texts. The server would otherwise read a page's texts again for every request. */
const translators = remembered((locale: Locale) =>
  remembered((messagesJson: string) => createI18n(locale, JSON.parse(messagesJson) as ResourceLanguage)),
);

export function I18nProvider({ locale, messagesJson, children }: Props): ReactNode {
  return <I18nextProvider i18n={translators(locale)(messagesJson)}>{children}</I18nextProvider>;
}
