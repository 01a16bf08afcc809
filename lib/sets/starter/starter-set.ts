import type { Level } from "@/lib/text/level";
import type { EntryFields } from "../entry";
import type { NewSet } from "../sets";
import type { StarterLanguage, StarterWord } from "./starter-word";
import { animals } from "./topics/animals";
import { body } from "./topics/body";
import { clothes } from "./topics/clothes";
import { food } from "./topics/food";
import { hobbies } from "./topics/hobbies";
import { home } from "./topics/home";
import { nature } from "./topics/nature";
import { people } from "./topics/people";
import { school } from "./topics/school";
import { town } from "./topics/town";

const TOPICS = { animals, food, people, home, school, body, clothes, town, nature, hobbies };
export type TopicId = keyof typeof TOPICS;
export const TOPIC_IDS = Object.keys(TOPICS) as TopicId[];

export interface StarterSet extends NewSet {
  language: StarterLanguage;
  translationLanguage: StarterLanguage | "";
  entries: EntryFields[];
}

const GENDER = / \(((?:m|f|pl)\.)\)$/;

/** The "to" of an English verb counts as an article. */
const ARTICLE: Record<StarterLanguage, RegExp | undefined> = {
  en: /^(the|to) /,
  es: /^(el|la|los|las) /,
  fr: /^((le|la|les) |l')/,
  de: /^(der|die|das) /,
  ru: undefined,
};

/** A phrase is two or more words besides the article: "la salle de bains" is one, "das Badezimmer" is not. */
function levelOf(term: string, language: StarterLanguage, isHard = false): Level {
  if (term.replace(ARTICLE[language] ?? "", "").includes(" ")) return "phrase";
  return isHard ? "hard" : "simple";
}

function entryOf(word: StarterWord, language: StarterLanguage, other: StarterLanguage | ""): EntryFields {
  const [markedTerm, definition, related, alternatives] = word[language];
  const term = markedTerm.replace(GENDER, "");
  return {
    term,
    translation: other && word[other][0].replace(GENDER, ""),
    definition,
    reading: "",
    partOfSpeech: GENDER.exec(markedTerm)?.[1] ?? "",
    example: "",
    alternatives: alternatives?.split(", ") ?? [],
    related: related.split(", "),
    clues: [],
    emoji: word.emoji,
    level: levelOf(term, language, word.isHard),
    drawable: word.drawable ?? true,
    showable: word.showable ?? true,
  };
}

/** A topic of the library. It has no translations if `translationLanguage` is empty or the words' own. */
export function starterSet(
  topic: TopicId,
  language: StarterLanguage,
  translationLanguage: StarterLanguage | "",
): StarterSet {
  const { title, words } = TOPICS[topic];
  const other = translationLanguage === language ? "" : translationLanguage;
  return {
    title: title[language],
    topic: title[language],
    language,
    translationLanguage: other,
    entries: words.map((word) => entryOf(word, language, other)),
  };
}
