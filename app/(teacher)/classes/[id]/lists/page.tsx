import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { orNotFound } from "@/app/_ui/or-not-found";
import { EmptyState } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import type { Teacher } from "@/lib/access/teacher";
import { requireTeacher } from "@/lib/auth/session";
import { getClass } from "@/lib/classes/classes";
import { getT } from "@/lib/i18n/request";
import { classPractice } from "@/lib/review/class-practice";
import { personalLists } from "@/lib/review/personal-lists";
import { NotProjecting, mustAsk, type PrivateQuery } from "../not-projecting";
import { PaperPages, PrintFrame } from "../print-frame";
import { ListSheet } from "./list-sheet";

export const generateMetadata = titled("classes", (t) => t("lists.title"));

const GROUPS = ["all", "idle"] as const;

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<PrivateQuery>;
}

/** Undefined for the whole class. */
async function chosenStudents(
  teacher: Teacher,
  classId: string,
  { student, who }: PrivateQuery,
): Promise<string[] | undefined> {
  if (student) return [student].flat();
  if (who !== "idle") return undefined;
  return (await classPractice(teacher, classId)).filter(({ answers }) => answers === 0).map(({ id }) => id);
}

export default async function ListsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id } = await orNotFound(getClass(teacher, (await params).id));
  const [t, query] = [await getT("classes"), await searchParams];
  const isGuarded = await mustAsk(teacher, query);
  const all = isGuarded ? [] : await personalLists(teacher, id, await chosenStudents(teacher, id, query));
  const lists = all.filter(({ words }) => words.length > 0);
  const group = query.student ? undefined : (query.who ?? "all");
  return (
    <>
      <PrintFrame
        classId={id}
        title={t("lists.title")}
        detail={t("lists.detail")}
        canPrint={lists.length > 0}
      >
        {isGuarded ? (
          <NotProjecting query={query} />
        ) : (
          <>
            <div className="flex flex-wrap gap-2">
              {GROUPS.map((who) => (
                <ButtonLink
                  key={who}
                  href={`?who=${who}&private`}
                  replace
                  size="small"
                  look={who === group ? "primary" : "secondary"}
                  aria-current={who === group}
                >
                  {t(`lists.${who}`)}
                </ButtonLink>
              ))}
            </div>
            {lists.length === 0 && (
              <EmptyState title={t("lists.empty")} detail={all.length > 0 && t("assign.none")} />
            )}
          </>
        )}
      </PrintFrame>
      <PaperPages label={t("lists.title")}>
        {lists.map((list) => (
          <ListSheet key={list.id} list={list} />
        ))}
      </PaperPages>
    </>
  );
}
