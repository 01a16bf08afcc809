import { collectWords } from "@/lib/import/collect-words";
import { readPreview, type ReadingChoices } from "@/lib/import/preview";
import { collectStudents } from "@/lib/import/roster/collect-students";

type Input = string | Uint8Array;

const sourceOf = (input: Input) => (typeof input === "string" ? input : new Blob([new Uint8Array(input)]));

/** `pair` is the two languages, as in "de en". */
export async function readWords(input: Input, pair = "de en", choices: ReadingChoices = {}) {
  const [language = "", translationLanguage = ""] = pair.split(" ");
  const languages = { language, translationLanguage };
  const preview = await readPreview({ input: sourceOf(input), purpose: "words", languages, ...choices });
  const { words, problems } = collectWords(preview.layout, languages);
  return {
    preview,
    words,
    pairs: words.map(({ term, translation }) => [term, translation]),
    problems: problems.map(({ row, code }) => `${row} ${code}`),
  };
}

export async function readNames(input: Input, language = "en") {
  const languages = { language, translationLanguage: "" };
  const { layout } = await readPreview({ input: sourceOf(input), purpose: "roster", languages });
  const { students, problems } = collectStudents(layout);
  return {
    names: students.map(({ name }) => name),
    problems: problems.map(({ row, code }) => `${row} ${code}`),
  };
}
