/** The languages of the interface. Words can be in any language. */
export const LOCALES = ["en", "es", "fr", "de", "ru", "ar"] as const;
export type Locale = (typeof LOCALES)[number];

export const LOCALE_COOKIE = "hat-locale";

export const LOCALE_NAMES: Record<Locale, string> = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
  ar: "العربية",
};

/** The interface language that a BCP 47 tag belongs to, if there is one. */
export function localeOf(tag: string | undefined): Locale | undefined {
  return LOCALES.find((locale) => locale === tag?.toLowerCase().split("-")[0]);
}
