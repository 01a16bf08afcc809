import { grammarOf, isAmong } from "./grammar";

const PARTITIVES = new Map([
  ["fr", /^de (?:la |l['’] ?)(?=\S)/i],
  ["it", /^(?:(?:del|dello|della|dei|degli|delle) |dell['’] ?)(?=\S)/i],
]);

/** The form without its article, or an English verb without "to". A single word is never taken for an article. */
export function withoutArticle(form: string, language: string): string {
  const { base, articles } = grammarOf(language);
  const partitive = PARTITIVES.get(base)?.exec(form)?.[0];
  if (partitive) return form.slice(partitive.length);
  const [, first = "", rest] = /^([^\s'’]+['’]?)\s*(.*)$/su.exec(form) ?? [];
  return rest && isAmong(first, articles) ? rest : form;
}

/** Puts an article or a particle in front of a word. An elided one takes no space. */
export function withArticle(article: string, word: string): string {
  return /['’]$/.test(article) ? article + word : `${article} ${word}`;
}
