import { isAmong, type Grammar } from "../grammar";

/** Gender, number, aspect and register, as a dictionary abbreviates them. */
const ABBREVIATIONS =
  "[mf] ?[/,] ?[mf]|[mfn]\\.? ?pl|mf|[mfn]|nt|pl|sg|sing|masc|fem|fém|neut|akk|dat|gen|inv|invar|irr|irreg|unr|fam|ugs|coll|infml|fml|pf|impf|ipf|perf|imperf|dk|ndk|ż|м|ж|ср|мн|ед|св|нсв|сов|несов|nur (?:sg|pl)|ohne pl|o\\. ?pl|kein pl|AE|BE|AmE|BrE";
const ONLY_ABBREVIATIONS = new RegExp(`^(?:(?:${ABBREVIATIONS})\\.?[ ,/]*){1,4}$`, "iu");
/** Lower case only, so that "vitamin F" keeps its letter. Without a dot, only what is no word in any language. */
const AT_END = new RegExp(
  `(?<=\\S)(?<!,) ((?:[mf]\\.?\\/[mf]\\.?|(?:${ABBREVIATIONS}|Pl|Sg)\\.|[mfn] ?pl|[mfnмжż]|nt|pl|sg|ср|нсв|св|impf|pf|ndk|dk|BrE|AmE)(?: pl\\.?)?)(?=$|[,;]| \\/)`,
  "gu",
);
const CASES =
  "akk|acc|dat|gen|nom|abl|instr?|loc|prep|akkusativ|dativ|genitiv|accusative|dative|genitive|inf|infin|infinitive?|infinitif|infinitivo|subj|subjunctive|subjonctif|subjuntivo|ind|cong|ger|gerund|gerundio|-?ing|noun|verb|adj|obj|sb|sth|être|avoir|sein|haben|essere|avere|[adgnv]|инф|вин|дат|род|тв|предл|пр";
/** What a word governs: "+ Akk.", "+ inf". */
const GOVERNED = new RegExp(
  `(?:(?<=\\p{L})| )?\\+ ?(?:${CASES})(?!\\p{L})[^,;()[\\]]*?(?=$|[,;()[\\]]| \\/ )`,
  "giu",
);
const GERMAN_CASE =
  / (?:Akk|Dat|Gen)\.?(?=$|[,;)])|(?<= (?:an|auf|für|mit|über|um|von|vor|zu|nach|in)) [AD]\.?$/gu;
/** A Russian or Polish verb is followed by the questions that its objects answer. */
const CASE_QUESTIONS =
  /(?<=(?:ть|ться|ти|ć|się)(?: \p{L}{1,3})?)(?:[ /](?:кого|кому|кем|ком|что|чего|чему|чем|чём|куда|где|kogo|komu|kim|czego|czemu|czym|co|kogoś|komuś|coś|czegoś)(?:\?|(?![\p{L}-])))+$/gu;
const ANGLED = / ?(?:<([^<>]+)>|\{([^{}]+)\}|⟨([^⟨⟩]+)⟩)/gu;
const MEASURE_WORD =
  /[ ,;]*[(（]?(?:CL|MW?|量词?)[:：] ?[^)）]+[)）]?$| ?[(（]一?[个個本张張条條只隻件杯辆輛位把块双支台][)）]$/gu;

const UMLAUT = '(?:[¨"=⸚]|\u0308)';
const PLURAL = "(?:e|n|en|er|s|es|se|nen|ten|ien)";
/** The many ways to print a German plural: "-e", "¨-er", "-ä, er", "Ä-", "-", "e". */
const GERMAN_PLURAL = `(?:[-–~]?[äöüÄÖÜ]u?(?:(?:, ?|[-–/ ]{1,2})${PLURAL}?)?|(?:[-–—~]|${UMLAUT}){1,3} ?(?!in\\b|frau\\b|r\\b)\\p{Ll}{0,6}(?:\\/[-–]\\p{Ll}{1,3})?|${PLURAL})`;
const AFTER_GERMAN_NOUN = new RegExp(
  `(?<=\\p{Lu}[\\p{L}/*:()-]{1,40})(?:(?:, ?| (?=[-–¨"]))${GERMAN_PLURAL}){1,2},?(?=$|[,;]| ?[/(])|(?<=\\p{Lu}\\p{L}{1,40}) ?\\(${GERMAN_PLURAL}(?:, ?${GERMAN_PLURAL})?\\)(?!\\p{L})`,
  "gu",
);
/** In these languages an ending after a comma is a case or a tense, and no other word for the same thing. */
const DECLINED = ["la", "sv", "da", "nb", "nn", "no", "nl", "fi", "grc"];
const DECLENSION = /,? [-–]\p{L}*(?=$|[,; ])/gu;

const SEPARABLE =
  "ab|an|auf|aus|bei|ein|fern|fest|fort|her|hin|los|mit|nach|statt|teil|um|vor|vorbei|weg|weiter|zu|zurück|zusammen|kennen";
const SEPARATED = new RegExp(
  `(?<=\\p{L})[|·•](?=\\p{Ll}{3})(?!in(?:nen)?\\b)|(?<=(?<!\\p{L})(?:${SEPARABLE}))(?:[/*_.'’-]| \\| )(?!(?:aus|ab|zu)\\p{Ll}{5})(?=\\p{Ll}{2,}(?:en|ln|rn)(?!\\p{L}))`,
  "gu",
);
/** Marks of stress, and the stars and numbers that point to a footnote or tell two senses apart. */
const UNSPOKEN = /[ˈˌ]|(?<=\p{sc=Cyrl})[\u0300\u0301]|^[*†]+(?=\p{L})|(?<=\p{L}{3})[*†¹²³]+(?=$|[ ,;])/gu;

export function isAbbreviation(text: string): boolean {
  return text.length < 30 && ONLY_ABBREVIATIONS.test(text);
}

/** Takes out what says how a word is declined or used, and adds each such note to `notes`. */
export function withoutGrammarNotes(written: string, grammar: Grammar, notes: string[]): string {
  const { base } = grammar;
  let text = written.replace(UNSPOKEN, "");
  const take = (pattern: RegExp): void => {
    text = text.replace(pattern, (note) => {
      notes.push(note.replace(/^[ ,;]*[(（<{⟨]?|[)）>}⟩]?,?$/g, ""));
      return "";
    });
  };
  take(ANGLED);
  take(GOVERNED);
  if (base === "de" || base === "nl") text = text.replace(SEPARATED, "");
  // German courses shorten each article to its last letter: "r Hund".
  if (base === "de")
    text = text.replace(
      /^[res] (?=\p{Lu})/u,
      (letter) => `${{ r: "der", e: "die" }[letter.trim()] ?? "das"} `,
    );
  // An English dictionary marks the syllables with dots.
  if (base === "en") text = text.replace(/(?<=\p{L})[·•‧](?=\p{L})/gu, "");
  // A number before "m" makes it a unit.
  if (!/\d/.test(text) && (base !== "en" || /[.E]$/.test(text))) take(AT_END);
  if (base === "de") [GERMAN_CASE, AFTER_GERMAN_NOUN].forEach(take);
  if (base === "ru" || base === "pl") take(CASE_QUESTIONS);
  if (base === "zh") take(MEASURE_WORD);
  if (DECLINED.includes(base)) take(DECLENSION);
  return text.replace(/ ?\( *\)| ?\[ *\]/g, "").trim();
}

export function isPlaceholder(word: string, { placeholders }: Grammar): boolean {
  const parts = word.split("/").map((part) => part.replace(/\.$/, ""));
  // "Something" is a word by itself, but "somebody/something" only stands in for one.
  const isPair = parts.length === 2 && parts.every((part) => /^some(?:body|one|thing)$/.test(part));
  return isPair || parts.every((part) => isAmong(part, placeholders));
}
