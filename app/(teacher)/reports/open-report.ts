import type { Teacher } from "@/lib/access/teacher";
import { requireTeacher } from "@/lib/auth/session";
import { askedPage } from "@/lib/paging";
import { ALL_CLASSES, addressOf } from "@/lib/reports/address";
import type { Query } from "@/lib/reports/filter";
import { pageFilter, type PageFilter } from "@/lib/reports/page-filter";

export interface OpenReport extends PageFilter {
  teacher: Teacher;
  query: Query;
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
  const shown = await pageFilter(teacher, query);
  const isPrivate = query.private !== undefined;
  const kept = { class: ALL_CLASSES, ...shown.filter, private: isPrivate ? "" : undefined };
  return {
    ...shown,
    teacher,
    query,
    isPrivate,
    page: askedPage(query.page),
    link: (path, changes) => addressOf(path, { ...kept, ...changes }),
  };
}
