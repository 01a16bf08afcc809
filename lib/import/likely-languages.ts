import { baseLanguage } from "./columns/language-names";
import { languagesOf, type Layout } from "./layout";
import type { ListLanguages } from "./sheet";

/** The languages to offer for a new set: those that the list gives away, and else those of the teacher's last set. */
export function likelyLanguages(layout: Layout, usual: ListLanguages): ListLanguages {
  if (layout.details) {
    return { language: layout.details.language, translationLanguage: layout.details.translationLanguage };
  }
  const known = [usual.language, usual.translationLanguage];
  // The teacher's own tag is preferred because it is more exact: pt-BR, where the words only show pt.
  const [language = "", translationLanguage = ""] = Object.values(languagesOf(layout, usual)).map(
    (code: string) => code && (known.find((tag) => baseLanguage(tag) === code) ?? code),
  );
  const column = layout.roles.indexOf("translation");
  const hasTranslations = layout.rows.some(({ aside, cells }) => !aside && cells[column]);
  const other = (wanted: string, taken: string): string =>
    taken && wanted === taken ? (known.find((tag) => tag !== taken) ?? "") : wanted;
  return {
    language: language || other(usual.language, translationLanguage),
    translationLanguage: hasTranslations
      ? translationLanguage || other(usual.translationLanguage, language)
      : "",
  };
}
