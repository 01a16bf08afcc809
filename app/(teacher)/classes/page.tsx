import { CalendarArrowUp, Play, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { listClasses, type ClassSummary } from "@/lib/classes/classes";
import { getT } from "@/lib/i18n/request";
import { ArchiveButton } from "./archive-button";
import { coTeachersOf } from "./co-teachers";

export const generateMetadata = titled("common", (t) => t("area.classes"));

interface CardsProps {
  classes: ClassSummary[];
  captions: Map<string, string>;
}

async function ClassCards({ classes, captions }: CardsProps): Promise<ReactNode> {
  const t = await getT("classes");
  return (
    <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {classes.map(({ id, name, studentCount, archivedAt }) => (
        <li key={id} className="card relative flex items-center gap-3 p-5 hover:border-line-strong">
          <div className="min-w-0 grow">
            <Link
              href={`/classes/${id}`}
              className="text-2xl font-black wrap-anywhere after:absolute after:inset-0"
            >
              <bdi>{name}</bdi>
            </Link>
            {(studentCount > 0 || !archivedAt) && (
              <p className="text-ink-soft">{t("studentCount", { count: studentCount })}</p>
            )}
            <p className="text-sm font-bold wrap-anywhere text-ink-soft empty:hidden">{captions.get(id)}</p>
          </div>
          <div className="relative shrink-0">
            {archivedAt ? (
              <ArchiveButton id={id} isArchived />
            ) : (
              <ButtonLink href={`/games/new?class=${id}`} look="primary" aria-label={t("playWith", { name })}>
                <Play aria-hidden className="fill-white" />
                {t("play")}
              </ButtonLink>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

export default async function ClassesPage({
  searchParams,
}: {
  searchParams: Promise<{ "new-year"?: unknown }>;
}): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const classes = await listClasses(teacher, { withArchived: true });
  const [t, common, year] = await Promise.all([getT("classes"), getT("common"), getT("year")]);
  const [{ captions }, department] = [await coTeachersOf(teacher), await getT("department")];
  const current = classes.filter(({ archivedAt }) => !archivedAt);
  const archived = classes.filter(({ archivedAt }) => archivedAt);
  const newClass = (
    <ButtonLink href="/classes/new" look={current.length > 0 ? "secondary" : "primary"}>
      <Plus aria-hidden />
      {t("new.title")}
    </ButtonLink>
  );
  return (
    <>
      <PageHeader title={common("area.classes")}>
        {(current.length > 0 || (teacher.isAdmin && teacher.isInDepartment)) && (
          <ButtonLink href="/classes/new-year">
            <CalendarArrowUp aria-hidden />
            {year("title")}
          </ButtonLink>
        )}
        {current.length > 0 && newClass}
      </PageHeader>
      {"new-year" in (await searchParams) && (
        <div className="mb-5">
          <Notice tone="done">{year("started")}</Notice>
        </div>
      )}
      {current.length > 0 ? (
        <ClassCards classes={current} captions={captions} />
      ) : (
        <EmptyState title={t("list.emptyTitle")} detail={t("list.emptyDetail")}>
          {newClass}
        </EmptyState>
      )}
      {archived.length > 0 && (
        <details className="mt-8">
          <summary className="mb-3 font-extrabold text-ink-soft">
            {t("list.archived", { count: archived.length })}
          </summary>
          <ClassCards classes={archived} captions={captions} />
        </details>
      )}
      {!teacher.isInDepartment && !teacher.isGuest && (
        <p className="mt-8 text-sm text-ink-soft">
          {department("start.prompt")}{" "}
          <Link href="/department" className="link">
            {department("start.title")}
          </Link>
        </p>
      )}
    </>
  );
}
