// The sentence builder for words with no clues. Every language has the same stems and endings in the same order, so
// each can be shown with its meaning in any other.
import { remembered } from "@/lib/remembered";
import { byKind, stemKindOf, type Stem, type StemKind, type Stems } from "@/lib/text/stems";
import { lexiconLanguageOf, type LexiconLanguage } from "./languages";
import { itemsOf, rowsOf } from "./table";

export interface BuiltInStem extends Stem {
  id: string;
  kind: StemKind;
  /** One for each ending. */
  icons: string[];
}

const stemsByLanguage = remembered((language: LexiconLanguage): BuiltInStem[] => {
  const wordings = new Map(rowsOf(`${language}/stems.tsv`).map(([id, ...wording]) => [id, wording]));
  return rowsOf("stems.tsv").flatMap(([id = "", kind = "", icons = ""]) => {
    const [text, endings = ""] = wordings.get(id) ?? [];
    if (!text) return [];
    return { id, kind: stemKindOf(kind), icons: itemsOf(icons, " "), text, endings: itemsOf(endings, ";") };
  });
});

/** Empty in a language that the lexicon lacks. */
export function builtInStemsIn(languageTag: string): BuiltInStem[] {
  const language = lexiconLanguageOf(languageTag);
  return language ? stemsByLanguage(language) : [];
}

export function defaultStems(languageTag: string): Stems {
  const all = builtInStemsIn(languageTag);
  return byKind((kind) =>
    all.filter((it) => it.kind === kind).map(({ text, endings }) => ({ text, endings })),
  );
}

/** The built-in stem that a teacher's is, or was edited from. Several begin alike, so the endings decide. */
export function originOf({ text, endings }: Stem, languageTag: string): BuiltInStem | undefined {
  const shared = (stem: Stem): number => stem.endings.filter((it) => endings.includes(it)).length;
  const alike = builtInStemsIn(languageTag).filter((stem) => stem.text === text && shared(stem) > 0);
  return alike.toSorted((a, b) => shared(b) - shared(a))[0];
}
