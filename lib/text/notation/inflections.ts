import { withArticle } from "../articles";
import { isAmong, type Grammar } from "../grammar";
import { irregularForm, regularForm, type Inflected, type Inflection } from "./endings";

/** One ending after a word, in brackets or behind a mark: "(e)", " (-ive)", "/trice", ", -a", "·e", ":in". */
const ENDING =
  /( ?)\(([-–~]?)(\p{L}{1,8}(?:[,/] ?[-–]?\p{L}{1,8})*)\)|( ?[/,] ?|[·•⋅.:*_]| (?=[-–])|(?=-))([-–~]?)(\p{L}{1,8})(?![\p{L}'’])/uy;
const WORD = /[\p{L}\p{M}]+/gu;
const DETERMINERS =
  /^(?:mon\/ma|ton\/ta|son\/sa|ce\/cette|il\/elle|ils\/elles|él\/ella|este\/esta|meu\/minha|mein\/meine|er\/sie)$/i;

/** What an article becomes when its noun changes. */
const AGREEMENT: Record<string, Partial<Record<Inflection, Record<string, string>>>> = {
  fr: {
    feminine: { le: "la", un: "une", mon: "ma" },
    plural: { le: "les", la: "les", "l'": "les", un: "des", une: "des" },
  },
  es: {
    feminine: { el: "la", un: "una", los: "las" },
    plural: { el: "los", la: "las", un: "unos", una: "unas" },
  },
  it: {
    feminine: { il: "la", lo: "la", un: "una", uno: "una" },
    plural: { il: "i", lo: "gli", la: "le", "l'": "", un: "", una: "" },
  },
  pt: { feminine: { o: "a", um: "uma", os: "as" }, plural: { o: "os", a: "as", um: "uns", uma: "umas" } },
  de: { feminine: { der: "die", ein: "eine" }, plural: { der: "die", das: "die" } },
  en: { plural: { a: "", an: "" } },
};

/** German stems that are written before ":in" but are not the masculine word themselves. */
function masculineOf(stem: string): string {
  return stem
    .replace(/([Ää])(?=rzt$)|ä(?=lt$)/, (letter) => (letter === "Ä" ? "A" : "a"))
    .replace(/(?<=[Kk])öch$/, "och")
    .replace(/(?:[Kk]olleg|[Kk]und|olog|agog|[Ee]xpert)$/, "$&e");
}

/** Reads the endings that follow the word that ends at `from`. */
function endingsAfter(
  text: string,
  word: string,
  from: number,
  { base }: Grammar,
): { forms: Inflected[]; end: number } {
  const forms: Inflected[] = [];
  let end = from;
  for (;;) {
    ENDING.lastIndex = end;
    const match = ENDING.exec(text);
    if (!match) break;
    const [, gap, bracketDash, bracketed, mark = "", dash, marked = ""] = match;
    const after = text.slice(ENDING.lastIndex);
    // Letters go on after the bracket of "colo(u)r", but only a plural does after that of "ami(e)s".
    const plural = bracketed ? (/^s(?!\p{L})/u.exec(after)?.[0] ?? "") : "";
    if (bracketed && !plural && /^\p{L}/u.test(after)) break;
    const isHyphenated = !bracketed && !mark;
    const isDashed = Boolean(bracketDash || dash) && !isHyphenated;
    // After a comma, a short word that opens a phrase is no ending: "bueno, a veces".
    const opensPhrase = mark.includes(",") && !isDashed && /^ \p{L}/u.test(after);
    if (opensPhrase || (isHyphenated && (base !== "fr" || /^[-\s]\p{L}/u.test(after)))) break;
    const found = (bracketed ?? marked).split(/[,/] ?[-–]?/).map((ending) => {
      // In "allé(e)(s)" the plural goes on each of the forms before it.
      if (ending === "s" && forms.length > 0)
        return [word, ...forms.map((it) => it.word)].map((it): Inflected => ({
          word: /[sx]$/.test(it) ? it : `${it}s`,
          inflection: "plural",
        }));
      if (word.length < 3 && !/^(?:un|um|né|lu|vu|nu)$/i.test(word) && !isDashed) return undefined;
      return regularForm(word, ending, base) ?? (isDashed ? irregularForm(word, ending) : undefined);
    });
    // The "(s)" of "sport (s)" is an ending, but a longer word in a spaced bracket is likelier to be a note.
    if (found.includes(undefined) || (gap && base === "en" && !isDashed && bracketed !== "s")) break;
    forms.push(...found.flatMap((it) => it ?? []));
    end = ENDING.lastIndex + plural.length;
    if (plural) return { forms: forms.map((it) => ({ ...it, word: it.word + plural })), end };
  }
  return { forms, end };
}

/** Rewrites the spellings that include both genders, "LehrerIn" and "amig@s", with a slash. */
function withSlashes(text: string, { base }: Grammar): string {
  if (base === "de") return text.replace(/(?<=\p{Ll}{3})In(nen)?(?!\p{L})/gu, "/in$1");
  return base === "es" || base === "pt" ? text.replace(/(?<=\p{L}{2})@(s?)(?![\p{L}.])/gu, "o$1/a$1") : text;
}

function withAgreeingArticle(before: string, inflection: Inflection, { base }: Grammar): string {
  const key = before.trim().toLowerCase().replace("’", "'");
  const changes = AGREEMENT[base]?.[inflection] ?? {};
  if (!Object.hasOwn(changes, key)) return before;
  return changes[key] ? withArticle(changes[key], "") : "";
}

/**
 * Writes out a phrase in each gender or number that it gives. Its words change together, so "el/la profesor(a)" is
 * "el profesor" and "la profesora", and never "el profesora".
 */
export function inflectionsOf(written: string, grammar: Grammar): string[] {
  const text = withSlashes(written, grammar);
  const [opening = "", one = "", other = ""] =
    /^([\p{L}'’]+) ?\/ ?(\p{L}+(?: |['’] ?))(?=\p{L})/u.exec(text) ?? [];
  const second = other.trim();
  const hasTwoArticles =
    (isAmong(one, grammar.articles) && isAmong(second, grammar.articles)) ||
    DETERMINERS.test(`${one}/${second}`);
  /** The text, cut into pieces that each hold their alternatives. */
  const pieces: string[][] = hasTwoArticles ? [[withArticle(one, ""), withArticle(second, "")]] : [];
  let done = hasTwoArticles ? opening.length : 0;
  const [pair, ...nouns] = (hasTwoArticles && /^(\p{L}{4,}) ?\/ ?(\p{L}{4,})$/u.exec(text.slice(done))) || [];
  if (pair && nouns[0]?.[0] === nouns[1]?.[0] && !regularForm(nouns[0] ?? "", nouns[1] ?? "", grammar.base)) {
    pieces.push(nouns);
    done = text.length;
  }
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (index < done) continue;
    const { forms, end } = endingsAfter(text, word, index + word.length, grammar);
    if (forms.length === 0) continue;
    const before = text.slice(done, index);
    const marks = text.slice(index + word.length, end);
    const first = marks.endsWith(")s") ? `${word}s` : /^[:*_/]-?in/.test(marks) ? masculineOf(word) : word;
    const agreeing = ({ inflection }: Inflected): string =>
      pieces.length === 0 ? withAgreeingArticle(before, inflection, grammar) : before;
    pieces.push([before + first, ...forms.map((form) => agreeing(form) + form.word)]);
    done = end;
  }
  const count = Math.max(1, ...pieces.map((piece) => piece.length));
  return Array.from(
    { length: count },
    (_, at) => pieces.map((piece) => piece[at] ?? piece.at(-1)).join("") + text.slice(done),
  );
}
