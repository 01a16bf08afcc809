import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { LEXICON_LANGUAGES, lexiconLanguageOf, type LexiconLanguage } from "@/lib/lexicon/languages";
import { compare } from "./compare";
import { conceptProblems, languageProblems } from "./shape";

const percent = (part: number, whole: number) => `${Math.round((100 * part) / Math.max(whole, 1))}%`;

function reportAgreement(language: LexiconLanguage, accept = false) {
  const { total, agreed, disagreements } = compare(language);
  const file = `tests/lexicon/reviewed/${language}.tsv`;
  const lineOf = ({ id, term }: { id: string; term: string }) => `${id}\t${term}`;
  if (accept) writeFileSync(file, ["id\tterm", ...disagreements.map(lineOf), ""].join("\n"));
  const reviewed = new Set(existsSync(file) ? readFileSync(file, "utf8").split(/\r?\n/) : []);
  const open = disagreements.filter((it) => !reviewed.has(lineOf(it)));
  for (const { id, term, glosses } of open) console.log(`${id}: ${term} = ${glosses.slice(0, 6).join(", ")}`);
  const checked = agreed + disagreements.length;
  console.log(
    `${language}: ${percent(agreed, checked)} of ${checked} agree, ${percent(total - checked, total)} could not be ` +
      `checked, ${open.length} of ${disagreements.length} disagreements await review`,
  );
  return open.length;
}

export function check(args: string[]) {
  const options = { shape: { type: "boolean" }, accept: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const languages = (positionals.length > 0 ? positionals : LEXICON_LANGUAGES).map((tag) => {
    const language = lexiconLanguageOf(tag);
    if (!language) throw new Error(`The lexicon has no "${tag}". It has ${LEXICON_LANGUAGES.join(", ")}.`);
    return language;
  });
  const problems = [...conceptProblems(), ...languages.flatMap(languageProblems)];
  console.log([...problems, `${problems.length} problems of shape`].join("\n"));
  const unreviewed = values.shape
    ? []
    : languages.map((language) => reportAgreement(language, values.accept));
  if (problems.length > 0 || unreviewed.some(Boolean)) process.exitCode = 1;
}
