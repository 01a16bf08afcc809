import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import type { LexiconLevel, TopicGroup } from "@/lib/lexicon/concept";
import { lexiconLanguageOf, type LexiconLanguage } from "@/lib/lexicon/languages";
import { titlesIn, topics, wordingsIn } from "@/lib/lexicon/lexicon";
import { searchKey } from "@/lib/text/search";
import type { LanguagePair } from "./language-pair";
import { copyAmong, possibleCopies } from "./own-copies";
import { levelOfTopic, wordsOfTopic, type TopicWord } from "./topic-words";

/** What the library shows of a topic until it is opened. */
export interface TopicSummary {
  id: string;
  /** In the language of the interface. */
  title: string;
  /** In the language of the words, as the teacher's copy will be called. */
  setTitle: string;
  group: TopicGroup;
  level: LexiconLevel;
  wordCount: number;
  /** A few of its words. Those that the search found come first. */
  excerpt: { term: string; emoji: string }[];
  /** The teacher's own set of these words, unless they have none or have archived it. */
  copyId: string | undefined;
}

export interface LibraryQuery extends LanguagePair {
  locale: string;
  search: string;
}

const EXCERPT_WORDS = 5;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Arabic}]/u;

/** Matches the start of any word of a text, so that "cat" finds neither "education" nor "vacation". */
function searchTest(search: string): (text: string | undefined) => boolean {
  const spaced = (text: string): string =>
    ` ${searchKey(text)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()}`;
  const wanted = UNSPACED.test(search) ? spaced(search).trim() : spaced(search);
  return (text) => text !== undefined && spaced(text).includes(wanted);
}

/** The topics that have the search in their title or in a word, in either language or in the teacher's own. */
export async function listTopics(teacher: Teacher, query: LibraryQuery): Promise<TopicSummary[]> {
  const { language, translationLanguage, search } = query;
  const own = lexiconLanguageOf(query.locale) ?? "en";
  const searched = [...new Set<LexiconLanguage>([language, translationLanguage || language, own])];
  const matches = searchTest(search);
  const isFound = ({ concept: { id } }: TopicWord): boolean =>
    searched.some((it) => {
      const wording = wordingsIn(it).get(id);
      return wording && [wording.term, wording.reading, ...wording.forms, ...wording.synonyms].some(matches);
    });
  const sets = await possibleCopies(db(), teacher, query);
  return [...topics().values()].flatMap(({ id, group }) => {
    const words = wordsOfTopic(id, language);
    const found = search ? words.filter(isFound) : [];
    if (found.length === 0 && !searched.some((it) => matches(titlesIn(it).get(id)))) return [];
    const copy = copyAmong(
      sets,
      words.map(({ wording }) => wording.term),
    );
    return {
      id,
      title: titlesIn(own).get(id) ?? id,
      setTitle: titlesIn(language).get(id) ?? id,
      group,
      level: levelOfTopic(id),
      wordCount: words.length,
      excerpt: [...new Set([...found, ...words.filter(({ concept }) => concept.emoji), ...words])]
        .slice(0, EXCERPT_WORDS)
        .map(({ concept, wording }) => ({ term: wording.term, emoji: concept.emoji })),
      copyId: copy?.isArchived ? undefined : copy?.id,
    };
  });
}
