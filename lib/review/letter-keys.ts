import { canonicalLanguage } from "@/lib/text/language";

/** The letters that a learner's own keyboard may lack. Model-written. */
const LETTERS: Partial<Record<string, string>> = {
  de: "äöüß",
  es: "áéíóúüñ",
  fr: "éèêëàâçîïôœùû",
  it: "àèéìòù",
  pt: "áàâãçéêíóôõú",
  pl: "ąćęłńóśźż",
  cs: "áčďéěíňóřšťúůýž",
  tr: "çğıöşü",
  sv: "åäö",
  fi: "äö",
  da: "æøå",
  nb: "æøå",
  ro: "ăâîșț",
  hu: "áéíóöőúüű",
  ru: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
  el: "αάβγδεέζηήθιίκλμνξοόπρσςτυύφχψωώ",
  ar: "اأإآبتةثجحخدذرزسشصضطظعغفقكلمنهوؤيىئء",
  he: "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
};
const MOST_KEYS = 28;
/** An answer needs no Hebrew or Arabic vowels, and no stress marks. */
const NEEDLESS = /\u0640|[\u0300\u0301\u0591-\u05c7\u064b-\u065f\u0670]/g;

/**
 * The on-screen keys for typing the first of these terms. For a language with no list of letters, the other terms'
 * letters are added, so that the keys do not give the answer away.
 */
export function letterKeys(language: string, [term = "", ...others]: string[]): string[] {
  const tag = canonicalLanguage(language);
  const lettersOf = (text: string): string[] =>
    text
      .normalize("NFC")
      .toLocaleLowerCase(tag)
      .replace(NEEDLESS, "")
      .match(/(?![a-z])[\p{L}\p{M}]/gu) ?? [];
  const listed = LETTERS[tag?.split("-")[0] ?? ""];
  if (listed) return [...new Set([...listed, ...lettersOf(term)])];
  const own = new Set(lettersOf(term));
  return [...new Set([...own, ...others.flatMap(lettersOf)])].slice(0, Math.max(own.size, MOST_KEYS)).sort();
}
