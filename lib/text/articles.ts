import { SPELLINGS } from "./check-answer-languages";

/** The form without its article, or an English verb without "to". A single word is never taken for an article. */
export function withoutArticle(form: string, language: string): string {
  const base = language.toLowerCase().split(/[-_]/)[0] ?? "";
  const whole = base === "fr" ? form.replace(/^de (?=la |l['’])/i, "") : form;
  const [, first = "", rest] = /^([^\s'’]+['’]?)\s*(.*)$/su.exec(whole) ?? [];
  const isArticle = SPELLINGS[base]?.articles?.includes(first.toLowerCase().replace("’", "'"));
  return isArticle && rest ? rest : form;
}
