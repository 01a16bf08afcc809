import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LOCALES } from "@/lib/i18n/locales";
import { IS_FULL_RUN } from "../support/full-run";

const PLURAL = /_(zero|one|two|few|many|other)$/;
const FILES = readdirSync("locales/en");

/** Each text by its dotted key. */
function flatten(tree: object, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value as object, `${prefix}${key}.`),
  );
}

function read(locale: string, file: string) {
  return new Map(flatten(JSON.parse(readFileSync(`locales/${locale}/${file}`, "utf8")) as object));
}

function placeholders(text = "") {
  return [...new Set(text.match(/\{\{.*?\}\}/g))].sort();
}

// Reading the source's types takes half a minute alone, and minutes beside the other stages.
it.runIf(IS_FULL_RUN)("has no text that the source never asks for", { timeout: 600_000 }, async () => {
  const { usedKeys } = await import("../support/used-keys");
  const used = usedKeys();
  const keys = FILES.flatMap((file) =>
    [...read("en", file).keys()].map((key) => `${file.replace(".json", "")}:${key.replace(PLURAL, "")}`),
  );
  // A group of lines may be asked for whole.
  expect(keys.filter((key) => !used.has(key) && !used.has(key.replace(/\.\w+$/, "")))).toEqual([]);
});

describe.each(LOCALES)("%s", (locale) => {
  const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();

  it("has the same files as English", () => {
    expect(readdirSync(`locales/${locale}`)).toEqual(FILES);
  });

  describe.each(FILES)("%s", (file) => {
    const english = read("en", file);

    it("has the English keys and no others, each plural in all of the language's forms", () => {
      const wanted = [...english.keys()].flatMap((key) =>
        // i18next uses `_zero` in any language, whether or not its grammar has that form.
        PLURAL.test(key) && !key.endsWith("_zero")
          ? pluralCategories.map((category) => key.replace(PLURAL, `_${category}`))
          : [key],
      );
      expect([...read(locale, file).keys()].sort()).toEqual([...new Set(wanted)].sort());
    });

    it("has no empty text", () => {
      expect([...read(locale, file)].filter(([, text]) => !text.trim())).toEqual([]);
    });

    it("keeps the English placeholders", () => {
      for (const [key, text] of read(locale, file)) {
        const found = placeholders(text);
        // A plural form may say its number in words.
        const leavesOutCount = PLURAL.test(key) && !text.includes("{{count");
        const wanted = placeholders(english.get(key.replace(PLURAL, "_other"))).filter(
          (placeholder) => !(leavesOutCount && /^\{\{count\b/.test(placeholder)),
        );
        expect.soft(found, key).toEqual(wanted);
      }
    });
  });
});
