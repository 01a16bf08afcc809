import { collectWords, type WordList } from "@/lib/words/import/collect-words";
import type { Role } from "@/lib/words/import/columns/roles";
import { layOutWords } from "@/lib/words/import/layout";
import type { Languages } from "@/lib/words/import/sheet";
import { textSheet } from "@/lib/words/import/text/text-sheet";
import { Unreadable } from "@/lib/words/import/unreadable";

export interface Choices {
  isSwapped: boolean;
  /** No line is taken for a title or for the names of the columns. */
  keepsHeadings: boolean;
}

export interface Understood extends WordList {
  /** The lines that were taken for the names of the columns. */
  headers: string[];
  /** A cell from each column that is not used. */
  unused: string[];
  unreadable?: Unreadable;
}

/** The import's reader, together with what its own preview would show by other means than a problem. */
export function understand(
  text: string,
  languages: Languages,
  { isSwapped, keepsHeadings }: Choices,
): Understood {
  try {
    const layout = layOutWords(textSheet(text, "words").sheet, languages, keepsHeadings ? false : undefined);
    const rows = keepsHeadings ? layout.rows.map((row) => ({ ...row, aside: undefined })) : layout.rows;
    const guessed = layout.roles;
    // In a set without translations, what stands beside a word explains it.
    const back: Role =
      languages.translationLanguage || guessed.includes("definition") ? "translation" : "definition";
    const named = guessed.map((role) => (role === "translation" ? back : role));
    const other = named.includes("translation") ? "translation" : "definition";
    const roles = isSwapped
      ? named.map((role) => (role === "term" ? other : role === other ? "term" : role))
      : named;
    const sampleOf = (column: number): string | undefined =>
      rows.find(({ aside, cells }) => !aside && cells[column])?.cells[column];
    return {
      ...collectWords({ ...layout, rows, roles }, languages),
      headers: rows.filter(({ aside }) => aside === "header").map(({ cells }) => cells.join(" | ")),
      unused: roles.flatMap((role, column) => (["ignore", "topic"].includes(role) && sampleOf(column)) || []),
    };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { words: [], problems: [], headers: [], unused: [], unreadable: error };
  }
}
