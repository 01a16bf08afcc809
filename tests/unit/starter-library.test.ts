import { describe, expect, it } from "vitest";
import { cleanText } from "@/lib/text/clean";
import { giveAwayTest } from "@/lib/text/gives-away";
import { LEVELS } from "@/lib/text/level";
import { TOPIC_IDS, starterSet } from "@/lib/sets/starter/starter-set";
import { STARTER_LANGUAGES, type StarterLanguage } from "@/lib/sets/starter/starter-word";

const entriesIn = (language: StarterLanguage) =>
  TOPIC_IDS.flatMap((topic) => starterSet(topic, language, "").entries);
const repeatsIn = (items: string[]) => items.filter((item, index) => items.indexOf(item) !== index);
const entry = (language: StarterLanguage, term: string) =>
  entriesIn(language).find((it) => it.term === term)!;

/** Parts of a term that a clue may use freely. */
const SMALL_WORDS: Record<StarterLanguage, string> = {
  en: "the to a an of your and out",
  es: "el la los las un una de al a",
  fr: "le la les l un une de du a se ses sa son en",
  de: "der die das den dem ein eine einen sich nach unter",
  ru: "на в",
};

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/\p{L}+/gu) ?? [];

/** Cruder and stricter than a referee: the same first four letters, or one word inside the other. */
function mayShareRoot(a: string, b: string) {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.length < 3) return short === long;
  if (short.length === 3) return long.startsWith(short) && (short === a || long.length < 6);
  return long.startsWith(short.slice(0, 4)) || long.includes(short);
}

describe.each(STARTER_LANGUAGES)("the starter library in %s", (language) => {
  const entries = entriesIn(language);

  it("has 10 topics of 24 words, each with at least two of every level", () => {
    expect(TOPIC_IDS).toHaveLength(10);
    for (const topic of TOPIC_IDS) {
      const levels = starterSet(topic, language, "").entries.map(({ level }) => level);
      expect(levels, topic).toHaveLength(24);
      for (const level of LEVELS)
        expect(levels.filter((it) => it === level).length, topic).toBeGreaterThan(1);
    }
  });

  it("repeats no title, term or definition", () => {
    expect(repeatsIn(TOPIC_IDS.map((topic) => starterSet(topic, language, "").title))).toEqual([]);
    expect(repeatsIn(entries.map(({ term }) => term))).toEqual([]);
    expect(repeatsIn(entries.map(({ definition }) => definition))).toEqual([]);
  });

  it("gives each word a one-sentence definition and three related words", () => {
    for (const { term, definition, related } of entries) {
      expect(definition, term).toMatch(/^\p{Lu}[^.]{8,80}\.$/u);
      expect(new Set(related).size, term).toBe(3);
      for (const word of related) expect(word, term).toMatch(/^[\p{L}-]+$/u);
    }
  });

  it("is clean text in the language's own script", () => {
    const foreign = language === "ru" ? /\p{Script=Latin}/u : /\p{Script=Cyrillic}/u;
    const texts = entries.flatMap((it) => [it.term, it.definition, ...it.related, ...it.alternatives]);
    expect(
      texts.filter((text) => cleanText(text) !== text || foreign.test(text) || /[()]/.test(text)),
    ).toEqual([]);
  });

  it("gives no term away in its definition or related words", () => {
    const small = SMALL_WORDS[language].split(" ");
    const telling = (text: string) => wordsOf(text).filter((word) => !small.includes(word));
    const giveAways = entries.flatMap(({ term, definition, related }) =>
      telling(term).flatMap((part) =>
        telling([definition, ...related].join(" "))
          .filter((word) => mayShareRoot(part, word))
          .map((word) => `${part}/${word}`),
      ),
    );
    expect(giveAways).toEqual([]);
  });

  it("raises none of the editor's warnings about give-aways", () => {
    const givesAway = giveAwayTest(language);
    const warned = entries.filter((it) => givesAway(it.term, [it.definition, ...it.related].join(" ")));
    expect(warned.map(({ term }) => term)).toEqual([]);
  });

  it("names no accepted alternative in a clue", () => {
    const giveAways = entries.flatMap(({ definition, related, alternatives }) => {
      const clues = ` ${wordsOf([definition, ...related].join(" ")).join(" ")} `;
      const bare = (text: string) =>
        wordsOf(text.replace(/^(the|el|la|los|le|les|der|die|das) /, "")).join(" ");
      return alternatives.filter((alternative) => clues.includes(` ${bare(alternative)} `));
    });
    expect(giveAways).toEqual([]);
  });

  it.each(STARTER_LANGUAGES.filter((other) => other !== language))("lines up with %s", (other) => {
    for (const topic of TOPIC_IDS) {
      const there = starterSet(topic, language, other).entries;
      const back = starterSet(topic, other, language).entries;
      expect(there.map((it) => [it.term, it.translation, it.emoji])).toEqual(
        back.map((it) => [it.translation, it.term, it.emoji]),
      );
    }
  });
});

it("gives every Spanish, French and German noun its article", () => {
  const verbs = entriesIn("en").map(({ term }) => term.startsWith("to "));
  const articles = { es: /^(el|la|los|las|una) /, fr: /^((le|la|les|une) |l')/, de: /^(der|die|das|eine) / };
  for (const language of ["es", "fr", "de"] as const) {
    const nouns = entriesIn(language).filter((_, index) => !verbs[index]);
    expect(nouns.filter(({ term }) => !articles[language].test(term))).toEqual([]);
  }
});

it("says the gender where the article does not", () => {
  const hidden = entriesIn("fr").filter(({ term }) => /^(l'|les )/.test(term));
  expect(hidden.filter(({ partOfSpeech }) => !partOfSpeech).map(({ term }) => term)).toEqual([
    "l'astronaute",
  ]);
  expect(entry("es", "el agua").partOfSpeech).toBe("f.");
});

it.each([
  ["en", "the potato", "simple"],
  ["fr", "la pomme de terre", "phrase"],
  ["en", "the alarm clock", "phrase"],
  ["de", "der Wecker", "simple"],
  ["en", "to swim", "simple"],
  ["fr", "l'électricité", "hard"],
  ["ru", "скорая помощь", "phrase"],
] as const)("counts %s “%s” as %s", (language, term, level) => {
  expect(entry(language, term).level).toBe(level);
});

it("has no translations when asked for none, or for the words' own language", () => {
  for (const set of [starterSet("food", "de", ""), starterSet("food", "de", "de")]) {
    expect(set.translationLanguage).toBe("");
    expect(set.entries.filter(({ translation }) => translation)).toEqual([]);
  }
});

it("uses single emoji that Windows 10 can show, none twice in a topic", () => {
  const afterEmoji12 =
    /[\u{1FA74}-\u{1FA77}\u{1FA7B}-\u{1FA7F}\u{1FA83}-\u{1FA8F}\u{1FA96}-\u{1FAFF}\u{1F6D6}-\u{1F6DF}\u{1F6FB}\u{1F6FC}\u{1F7F0}\u{1F90C}\u{1F972}\u{1F977}-\u{1F979}\u{1F9A3}\u{1F9A4}\u{1F9AB}-\u{1F9AD}\u{1F9CB}\u{1F9CC}]|\u{1F9D1}\u200d|\p{Regional_Indicator}/u;
  for (const topic of TOPIC_IDS) {
    const emoji = starterSet(topic, "en", "").entries.flatMap((it) => it.emoji || []);
    expect(emoji.length, topic).toBeGreaterThanOrEqual(16);
    expect(repeatsIn(emoji)).toEqual([]);
    expect(
      emoji.filter((it) => !new RegExp("^\\p{RGI_Emoji}$", "v").test(it) || afterEmoji12.test(it)),
    ).toEqual([]);
  }
});
