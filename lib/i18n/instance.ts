import { createInstance, type i18n, type ResourceLanguage } from "i18next";
import type { Locale } from "./locales";

export function createI18n(locale: Locale, messages: ResourceLanguage): i18n {
  const instance = createInstance();
  void instance.init({
    lng: locale,
    fallbackLng: false,
    resources: { [locale]: messages },
    ns: Object.keys(messages),
    defaultNS: "common",
    initAsync: false,
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  return instance;
}
