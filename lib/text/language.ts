const RIGHT_TO_LEFT_SCRIPTS = [
  "Adlm",
  "Arab",
  "Hebr",
  "Mand",
  "Nkoo",
  "Rohg",
  "Samr",
  "Syrc",
  "Thaa",
  "Yezi",
];

/** The usual spelling of a BCP 47 tag (`pt_br` becomes `pt-BR`), or undefined if it is not one. */
export function canonicalLanguage(tag: string): string | undefined {
  const trimmed = tag.trim().replaceAll("_", "-");
  // A first part of over three letters is refused, because the standard would accept "German" as a tag.
  if (!/^[a-z]{2,3}(-|$)/i.test(trimmed)) return undefined;
  try {
    return Intl.getCanonicalLocales(trimmed)[0];
  } catch {
    return undefined;
  }
}

export function directionOf(language: string): "ltr" | "rtl" {
  const tag = canonicalLanguage(language);
  const script = tag && new Intl.Locale(tag).maximize().script;
  return script && RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr";
}

export function languageName(language: string, locale: string): string {
  const tag = canonicalLanguage(language);
  return (tag && new Intl.DisplayNames(locale, { type: "language" }).of(tag)) || language;
}
