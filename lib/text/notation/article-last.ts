import { withArticle } from "../articles";
import { isAmong, isSmallWord, type Grammar } from "../grammar";
import { regularForm } from "./endings";

/** A word, then one or two small words after a space or a comma or in brackets, then perhaps some notes. */
const SMALL_WORD_LAST =
  /^(\p{L}[^,;]*?)(?:(,? |,)(\p{L}{1,4}['’]?(?: ?\/ ?\p{L}{1,4}['’]?)?)|,? \((\p{L}{1,4}['’]?(?: ?\/ ?\p{L}{1,4}['’]?)?)\))((?:,| ?[(<[]| [-–¨]| [mfn]\.?(?: ?pl\.?)?$).*)?$/u;
/** Words that make a phrase of what ends in an article: "todos los", "stimmt das". */
const OF_A_PHRASE =
  /^(?:tod[oa]s?|tou(?:s|te?s?)|tutt[oaie]|hasta|desde|entre|vers|voilà|voici|depuis|pendant|après|avant|quel(?:le)?|was|wer|wie|wo|all|geht|stimmt|kostet|macht|hay|c['’]est|numéro|numero|número)$/iu;
/** In these languages a list is sorted by the noun. Elsewhere a small word at the end is a preposition. */
const SORTED_BY_NOUN = ["fr", "es", "de", "it", "pt", "ca", "nl", "el"];

function isNoun(words: readonly string[], grammar: Grammar): boolean {
  const last = words.at(-1) ?? "";
  if ([words[0] ?? "", last].some((word) => isSmallWord(word, grammar) || OF_A_PHRASE.test(word)))
    return false;
  if (grammar.base === "de") return words.length <= 2 && /^\p{Lu}/u.test(last);
  // A longer noun has a preposition in it, as "salle de bains" does.
  return words.length <= 2 || words.some((word) => isAmong(word.replace(/(?<=['’]).*/, ""), grammar.links));
}

/**
 * Turns "gare la", "Hund, der" or "laver (se)", as a list in alphabetical order has them, into the order in which
 * they are said. Any other text comes back as it is.
 */
export function withArticleFirst(text: string, grammar: Grammar): string {
  const [, head = "", gap, bare, bracketed, notes = ""] = SMALL_WORD_LAST.exec(text) ?? [];
  const small = bare ?? bracketed;
  if (!small || small !== small.toLowerCase()) return text;
  const { base, articles, particles } = grammar;
  const words = head.replace(/ ?\(.*?\)/g, "").split(/[ /]/);
  const last = words.at(-1) ?? "";
  const isSetOff = gap !== " ";
  if (isAmong(words[0]?.replace(/(?<=['’]).*/, "") ?? "", articles)) return text;
  // The "a" of "amigo (a)" and the "se" of "heureux, se" are endings.
  if (isSetOff && /^(?:[aio]|[ao]s|se)$/.test(small) && regularForm(last, small, base)) return text;
  // A particle in brackets may be left out, so it keeps them.
  const front = bracketed && isAmong(small, particles) ? `(${small})` : small;
  const moved = withArticle(front, head) + notes;
  if (isAmong(small, particles))
    return ["fr", "de", "nl"].includes(base) && words.length === 1 && /(?:r|re|n)$/.test(last) ? moved : text;
  if (!small.split(/ ?\/ ?/).every((it) => isAmong(it, articles))) return text;
  if (base === "en") return gap === ", " && !notes ? moved : text;
  if (!SORTED_BY_NOUN.includes(base)) return isSetOff ? moved : text;
  // These articles are prepositions too: "jouer du", "começar a".
  if (/^(?:du|des|a|ein)$/.test(small) && (base === "de" || /(?:[aei]r|re)$/.test(last) || !isSetOff))
    return base === "pt" && last.endsWith("a") ? moved : text;
  return (isSetOff && !isSmallWord(head, grammar)) || isNoun(words, grammar) ? moved : text;
}
