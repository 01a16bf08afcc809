import { headerKey } from "./header-words";

const TAUGHT =
  "en es fr de it pt nl ru uk pl cs sk sl hr sr bg ro hu el tr sv da no fi et lv lt ga cy ca eu la ar he fa ur hi bn zh ja ko vi th id sw".split(
    " ",
  );
const WRITTEN_IN = ["en", "es", "fr", "de", "ru", "ar"];

const known = new Map<string, Map<string, string>>();

/** The first part of a tag: `pt` for `pt-BR`. */
export function baseLanguage(tag: string): string {
  return tag.toLowerCase().split("-")[0] ?? "";
}

function namesIn(locale: string, codes: readonly string[]): [string, string][] {
  const names = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
  return codes.flatMap((code) => {
    const name = names.of(code);
    return name ? [[headerKey(name), code] as [string, string]] : [];
  });
}

/** Maps language names to codes. It knows each name in the interface's languages, the list's, and its own. */
export function languagesByName(tags: readonly string[]): Map<string, string> {
  const own = tags.map(baseLanguage).filter((code) => /^[a-z]{2,3}$/.test(code));
  const names =
    known.get(own.join()) ??
    new Map([
      ["castellano", "es"],
      ["mandarin", "zh"],
      ["中文", "zh"],
      // Czech and Polish head a column with the adverb or the adjective alone.
      ...Object.entries({
        cesky: "cs",
        anglicky: "en",
        nemecky: "de",
        "po polsku": "pl",
        "po angielsku": "en",
      }),
      ...TAUGHT.flatMap((code) => namesIn(code, [code])),
      ...[...new Set([...WRITTEN_IN, ...own])].flatMap((locale) => namesIn(locale, [...TAUGHT, ...own])),
      ...own.map((code): [string, string] => [code, code]),
    ]);
  known.set(own.join(), names);
  return names;
}
