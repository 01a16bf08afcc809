import { groupedBy } from "@/lib/grouped-by";
import { levelRank, type Concept, type LexiconLevel, type Wording } from "@/lib/lexicon/concept";
import type { LexiconLanguage } from "@/lib/lexicon/languages";
import { concepts, wordingsIn } from "@/lib/lexicon/lexicon";
import { remembered } from "@/lib/remembered";

export interface TopicWord {
  concept: Concept;
  wording: Wording;
}

/** A topic's own concepts come before those that it borrows from other topics. */
const conceptsByTopic = remembered(() => {
  const places = [...concepts().values()]
    .flatMap((concept) => concept.topics.map((topic, rank) => ({ concept, topic, isBorrowed: rank > 0 })))
    .sort((a, b) => Number(a.isBorrowed) - Number(b.isBorrowed));
  return groupedBy(places, ({ topic }) => topic);
});

function conceptsOf(topic: string): Concept[] {
  return (conceptsByTopic().get(topic) ?? []).map(({ concept }) => concept);
}

/** Where a language has one term for two concepts, only the first is kept, so that no slip comes out twice. */
export function wordsOfTopic(topic: string, language: LexiconLanguage): TopicWord[] {
  const words = conceptsOf(topic).flatMap((concept) => {
    const wording = wordingsIn(language).get(concept.id);
    return wording ? { concept, wording } : [];
  });
  return [...groupedBy(words, ({ wording }) => wording.term).values()].flatMap(([first]) => first ?? []);
}

/** The easiest level at which a learner meets over half of the topic's words. */
export function levelOfTopic(topic: string): LexiconLevel {
  const levels = conceptsOf(topic)
    .map(({ level }) => level)
    .sort((a, b) => levelRank(a) - levelRank(b));
  return levels[Math.floor(levels.length / 2)] ?? "A1";
}
