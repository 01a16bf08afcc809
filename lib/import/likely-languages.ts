import { baseLanguage } from "./columns/language-names";
import { languagesOf, type Layout } from "./layout";
import type { ListLanguages } from "./sheet";

/** The languages to offer for a new set: those that the list gives away, and else those of the teacher's last set. */
export function likelyLanguages(
  layout: Layout,
  usual: ListLanguages,
  recognised?: ListLanguages,
): ListLanguages {
  if (layout.details) {
    return { language: layout.details.language, translationLanguage: layout.details.translationLanguage };
  }
  const known = [usual.language, usual.translationLanguage];
  // The teacher's own tag is preferred because it is more exact: pt-BR, where the words only show pt.
  const [language = "", translationLanguage = ""] = Object.values(languagesOf(layout, usual, recognised)).map(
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

/**
 * The same for a set that is typed on the spot. Its translations may come later, and what stands beside its words may
 * be definitions, so it keeps the usual language for translations, or its lack of one, unless the list shows another.
 */
export function newSetLanguages(
  layout: Layout,
  usual: ListLanguages,
  recognised?: ListLanguages,
): ListLanguages {
  const likely = likelyLanguages(layout, usual, recognised);
  if (layout.details) return likely;
  const isTranslated = usual.translationLanguage || recognised?.translationLanguage;
  const other = isTranslated ? likely.translationLanguage || usual.translationLanguage : "";
  const isSame = baseLanguage(other) === baseLanguage(likely.language);
  return { language: likely.language, translationLanguage: isSame ? "" : other };
}
