import type { Teacher } from "@/lib/access/teacher";
import { ALL_CLASSES } from "./address";
import { filterChoices, type FilterChoices } from "./choices";
import { readFilter, type Filter, type Query } from "./filter";

export interface PageFilter {
  filter: Filter;
  choices: FilterChoices;
  /** Part of the address could not be read, or names something that is gone. */
  hasUnread: boolean;
}

/**
 * The filter of a report page. An address that names no class opens on the class that played last, because what one
 * class missed says little about another.
 */
export async function pageFilter(teacher: Teacher, query: Query): Promise<PageFilter> {
  const { filter: asked, unread } = readFilter(query);
  const choices = await filterChoices(teacher, asked);
  const isKnown: Record<string, unknown> = {
    class: choices.classes.some(({ id }) => id === asked.class),
    set: choices.sets.some(({ id }) => id === asked.set),
    topic: choices.topics.some((topic) => topic === asked.topic),
    language: choices.languages.some((language) => language === asked.language),
    word: choices.word !== null,
    game: choices.game !== null,
  };
  // A filter for something that is gone is dropped, because the form cannot show it and the report would just look
  // empty.
  const filter: Filter = Object.fromEntries(Object.entries(asked).filter(([key]) => isKnown[key] !== false));
  const hasUnread = unread.length > 0 || Object.keys(filter).length < Object.keys(asked).length;

  const usualClass = choices.game ? choices.game.classId : choices.lastClassId;
  if (!filter.class && query.class !== ALL_CLASSES && usualClass) filter.class = usualClass;
  return { filter, choices, hasUnread };
}
