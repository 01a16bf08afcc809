import { openAsBlob } from "node:fs";
import { open } from "node:fs/promises";
import { parseArgs } from "node:util";
import { createI18n } from "@/lib/i18n/instance";
import { collectWords } from "@/lib/import/collect-words";
import { ENCODINGS } from "@/lib/import/files/encodings";
import type { ImportedWord } from "@/lib/import/imported-word";
import { readPreview, type Preview, type PreviewRequest } from "@/lib/import/preview";
import { collectStudents } from "@/lib/import/roster/collect-students";
import type { ListLanguages } from "@/lib/import/sheet";
import { SEPARATORS } from "@/lib/import/text/separators";
import { Unreadable } from "@/lib/import/unreadable";
import { LIMITS } from "@/lib/limits";
import { canonicalLanguage } from "@/lib/text/language";
import messages from "@/locales/en/import.json";
import { CliError, causeOf } from "./cli-error";

const USAGE =
  "Usage: classroom-hat read FILE [--language TAG] [--translation-language TAG] [--fill | --roster]";
const TEXT = { type: "string" } as const;
const OPTIONS = {
  language: TEXT,
  "translation-language": TEXT,
  roster: { type: "boolean" },
  fill: { type: "boolean" },
  encoding: TEXT,
  separator: TEXT,
  sheet: TEXT,
} as const;

const t = createI18n("en", { import: messages }).getFixedT("en", "import");

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new CliError(`${causeOf(error).split(". ")[0]}.\n${USAGE}`);
  }
}

function languageOf(tag: string | undefined): string {
  const language = tag ? canonicalLanguage(tag) : "";
  if (language === undefined)
    throw new CliError(`"${tag}" is not a language tag. Use one such as de or pt-BR.`);
  return language;
}

async function openFile(path: string): Promise<Blob> {
  try {
    const file = await open(path);
    try {
      // Only a regular file can be opened as a blob. A pipe is read whole, and a folder fails with a clear message.
      return (await file.stat()).isFile()
        ? await openAsBlob(path)
        : new Blob([new Uint8Array(await file.readFile())]);
    } finally {
      await file.close();
    }
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new CliError(
      isMissing ? `There is no file "${path}".` : `Cannot open "${path}": ${causeOf(error)}.`,
    );
  }
}

async function previewOf(request: PreviewRequest, sheet: string | undefined): Promise<Preview> {
  const preview = await readPreview({ ...request, sheet: sheet === "all" ? sheet : undefined });
  if (sheet === undefined || sheet === "all") return preview;
  const names = preview.sheets.map(({ name }) => name);
  const index = names.includes(sheet) ? names.indexOf(sheet) : Number(sheet) - 1;
  if (index in names) return readPreview({ ...request, sheet: index });
  throw new CliError(
    `There is no sheet "${sheet}". The file has ${names.map((name) => `"${name}"`).join(", ")}.`,
  );
}

/** The lexicon is loaded only here, since it is large. A language that was not named is recognised from the words. */
async function filled(words: ImportedWord[], named: ListLanguages): Promise<ImportedWord[]> {
  const { fillWords } = await import("@/lib/lexicon/fill");
  const { recogniseLanguage } = await import("@/lib/lexicon/matching/recognise-language");
  const language = named.language || recogniseLanguage(words.map(({ term }) => term));
  if (!language) throw new CliError("The words do not show their language. Name it with --language.");
  const translationLanguage =
    named.translationLanguage || (recogniseLanguage(words.map(({ translation }) => translation)) ?? "");
  return fillWords(words, { language, translationLanguage });
}

async function report(preview: Preview, request: PreviewRequest, fill = false): Promise<object> {
  const { layout, sheets, sheet, encoding, separator } = preview;
  const { problems, ...found } =
    request.purpose === "roster" ? collectStudents(layout) : collectWords(layout, request.languages);
  const total = "words" in found ? found.words.length : 0;
  const unread = sheets.filter((_, index) => sheet !== "all" && index !== sheet);
  return {
    ...found,
    ...(fill && "words" in found && { words: await filled(found.words, request.languages) }),
    problems: [
      ...problems.map(({ index, row, code, values }) => ({
        row,
        sheet: layout.rows[index]?.sheet,
        message: t(`row.${code}`, { ...values }),
      })),
      ...unread.map(({ name, rowCount, firstRow }) => ({
        row: firstRow,
        sheet: name,
        message: t("otherSheet", { name, count: rowCount }),
      })),
    ],
    warning: total > LIMITS.setWords ? t("tooManyWords", { limit: LIMITS.setWords, total }) : undefined,
    guesses: {
      encoding,
      separator,
      sheet: sheet === "all" ? sheet : sheets[sheet]?.name || undefined,
      columns: layout.roles,
    },
  };
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args);
  const [path] = positionals;
  if (path === undefined || positionals.length > 1) throw new CliError(`Name one file to read.\n${USAGE}`);
  if (values.fill && values.roster) throw new CliError("--fill is for words, and cannot go with --roster.");
  const encoding = ENCODINGS.find((name) => name === values.encoding?.toLowerCase());
  if (values.encoding && !encoding) {
    throw new CliError(`There is no encoding "${values.encoding}". Use one of ${ENCODINGS.join(", ")}.`);
  }
  const request: PreviewRequest = {
    purpose: values.roster ? "roster" : "words",
    languages: {
      language: languageOf(values.language),
      translationLanguage: languageOf(values["translation-language"]),
    },
    encoding,
    separator:
      Object.entries(SEPARATORS).find(([name]) => name === values.separator)?.[1] ?? values.separator,
    input: await openFile(path),
  };
  try {
    const preview = await previewOf(request, values.sheet);
    console.log(JSON.stringify(await report(preview, request, values.fill), null, 2));
  } catch (error) {
    throw error instanceof Unreadable
      ? new CliError(t(`unreadable.${error.reason}`, { ...error.values }))
      : error;
  }
}
