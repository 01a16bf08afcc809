import { LIMITS } from "@/lib/limits";
import type { ImportRequest } from "@/lib/words/import-words";
import type { ImportedWord } from "@/lib/words/import/imported-word";
import type { Languages } from "@/lib/words/import/sheet";

export interface TargetSet extends Languages {
  id: string;
  title: string;
}

export type Destination = "new" | "topics" | TargetSet;

function asTitle(text: string): string {
  return text.slice(0, LIMITS.nameLength).trim();
}

/** The words by the title of their set. "Food" and "food" are one topic, and words with none go under `title`. */
export function byTopic(
  words: readonly ImportedWord[],
  title: string,
): { title: string; entries: ImportedWord[] }[] {
  const sets = new Map<string, { title: string; entries: ImportedWord[] }>();
  for (const word of words) {
    const topic = asTitle(word.topic ?? title);
    const key = topic.toLowerCase();
    if (!sets.get(key)?.entries.push(word)) sets.set(key, { title: topic, entries: [word] });
  }
  return [...sets.values()];
}

export function importRequest(
  destination: Destination,
  words: ImportedWord[],
  title: string,
  languages: Languages,
): ImportRequest {
  if (typeof destination === "object") return { into: "set", setId: destination.id, entries: words };
  const topics = byTopic(words, title);
  const topicOf = (set?: (typeof topics)[number]): string => (set?.entries[0]?.topic ? set.title : "");
  if (destination === "topics") {
    return { into: "topics", sets: topics.map((set) => ({ ...set, ...languages, topic: topicOf(set) })) };
  }
  return {
    into: "new",
    set: { title, ...languages, topic: topics.length === 1 ? topicOf(topics[0]) : "", entries: words },
  };
}
