import { requireTeacher } from "@/lib/auth/session";
import type { Teacher } from "@/lib/auth/teacher";
import { filterChoices, type FilterChoices } from "@/lib/reports/choices";
import { addressOf } from "@/lib/reports/address";
import { readFilter, type Filter, type Query } from "@/lib/reports/filter";

export interface OpenReport {
  teacher: Teacher;
  query: Query;
  filter: Filter;
  choices: FilterChoices;
  /** Part of the address could not be read, or names something that is gone. */
  hasUnread: boolean;
  /** The teacher has said that the class cannot see the screen. */
  isPrivate: boolean;
  /** From 0. */
  page: number;
  /** The address of a report page with the same filter. */
  link: (path: string, changes?: Record<string, string | undefined>) => string;
}

/** What every report page starts from. */
export async function openReport(searchParams: Promise<Query>): Promise<OpenReport> {
  const teacher = await requireTeacher();
  const query = await searchParams;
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
  // A filter that the form cannot show would empty the report for no visible reason.
  const filter: Filter = Object.fromEntries(Object.entries(asked).filter(([key]) => isKnown[key] !== false));
  const isPrivate = query.private !== undefined;
  return {
    ...{ teacher, query, filter, choices, isPrivate },
    hasUnread: unread.length > 0 || Object.keys(filter).length < Object.keys(asked).length,
    page: Number(/^\d{1,4}$/.exec(String(query.page)) ?? 0),
    link: (path, changes) => addressOf(path, { ...filter, private: isPrivate ? "" : undefined, ...changes }),
  };
}
