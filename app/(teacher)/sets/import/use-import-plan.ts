import { useMemo } from "react";
import { useRecognisedLanguages } from "@/app/_ui/list-preview/use-recognised-languages";
import { collectWords, type WordList } from "@/lib/import/collect-words";
import type { Layout } from "@/lib/import/layout";
import { likelyLanguages } from "@/lib/import/likely-languages";
import type { ListLanguages } from "@/lib/import/sheet";
import { sampleOf } from "@/lib/import/tally";
import { LIMITS } from "@/lib/limits";
import {
  compareImport,
  type Comparison,
  type ListImport,
  type OfferAnswers,
} from "@/lib/sets/reimport/compare";
import { groupsByTopic, languagesOfLikeSet } from "@/lib/sets/reimport/find-sets";
import { setNamed } from "@/lib/sets/set-details";
import { useSimilarSets, type SimilarSets } from "./use-similar-sets";

export interface TargetSet extends ListLanguages {
  id: string;
  title: string;
}

/** What the teacher has chosen so far. */
interface Wishes {
  target?: TargetSet;
  /** Whether each topic gets a set, if they have said. */
  wantsTopics?: boolean;
  title: string;
  chosen: Partial<ListLanguages>;
  usual: ListLanguages;
  answers: OfferAnswers;
}

export interface ImportPlan extends WordList {
  list: ListImport;
  topicCount: number;
  similar: SimilarSets;
  comparison: Comparison;
  /** The languages may still change, because the lexicon has not answered yet. */
  isRecognising: boolean;
}

const NO_WORDS: WordList = { words: [], problems: [] };
const SAMPLED_TERMS = 2000;

/** Works out where a list goes and what it changes there, with a guess wherever the teacher has made no choice. */
export function useImportPlan(layout: Layout | undefined, wishes: Wishes): ImportPlan {
  const { target, wantsTopics, title, chosen, usual, answers } = wishes;
  const hasTopics = layout?.roles.includes("topic") ?? false;
  const recognised = useRecognisedLanguages(target ? undefined : layout);
  const guessed = useMemo(
    () => (layout ? likelyLanguages(layout, usual, recognised.value) : usual),
    [layout, usual, recognised.value],
  );

  // The sets are looked for before the languages are settled, since they help to settle them.
  const { topics, query } = useMemo(() => {
    const { words } = layout ? collectWords(layout, { ...guessed, ...chosen }, true) : NO_WORDS;
    const topics = groupsByTopic(words, title);
    const terms = sampleOf(words, SAMPLED_TERMS).map(({ term }) => term);
    const titles = hasTopics ? topics.slice(0, LIMITS.importedSets).map((topic) => topic.title) : [];
    const query = target ? { terms: [], titles: [], setId: target.id } : { terms, titles };
    return { topics, query: words.length > 0 ? query : undefined };
  }, [layout, guessed, chosen, title, hasTopics, target]);
  const similar = useSimilarSets(query);
  const known = similar.sets;

  const details = layout?.details;
  const earlier = useMemo(
    () => (details ? undefined : languagesOfLikeSet(topics.slice(0, LIMITS.importedSets), known)),
    [details, topics, known],
  );
  const { language, translationLanguage } = target ?? { ...(earlier ?? guessed), ...chosen };
  const languages = useMemo(() => ({ language, translationLanguage }), [language, translationLanguage]);
  const wereTopicsSets =
    topics.length > 1 &&
    topics.length <= LIMITS.importedSets &&
    topics.some((topic) => topic.topic && setNamed(known, { title: topic.title, ...languages }));
  const isSplit = !target && hasTopics && (wantsTopics ?? wereTopicsSets);

  const { words, problems } = useMemo(
    () => (layout ? collectWords(layout, languages, isSplit) : NO_WORDS),
    [layout, languages, isSplit],
  );
  const list = useMemo((): ListImport => {
    const groups = groupsByTopic(words, title);
    const cefr = details?.cefr;
    if (isSplit) return { into: "topics", groups, languages, cefr };
    const [only, ...others] = groups.filter(({ topic }) => topic);
    const topic = others.length > 0 ? "" : (only?.topic ?? details?.topic ?? "");
    const into = known.find(({ id }) => id === target?.id) ?? "new";
    return { into, groups: [{ title, topic, words }], languages, cefr };
  }, [words, title, details, isSplit, languages, known, target]);
  const comparison = useMemo(
    () => compareImport({ ...list, groups: list.groups.slice(0, LIMITS.importedSets) }, known, answers),
    [list, known, answers],
  );
  return {
    words,
    problems,
    list,
    topicCount: hasTopics ? topics.length : 0,
    similar,
    comparison,
    isRecognising: recognised.isAwaited,
  };
}
