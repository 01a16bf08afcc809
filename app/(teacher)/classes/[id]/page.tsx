import { BookOpenCheck, LifeBuoy, Play } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassTeachersButton } from "@/app/(teacher)/class-teachers-button";
import { DemoStudentButton } from "@/app/(teacher)/demo-student-button";
import { RetentionNote } from "@/app/(teacher)/retention-note";
import { ButtonLink } from "@/app/_ui/button-link";
import { KeptDraft } from "@/app/_ui/drafts/draft";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { orNotFound } from "@/app/_ui/or-not-found";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { classTheme, getClass } from "@/lib/classes/classes";
import { namesakesAmong } from "@/lib/classes/match-names";
import { destinations, studentsElsewhere } from "@/lib/classes/roster";
import { getT } from "@/lib/i18n/request";
import { classSeason } from "@/lib/reports/season/season";
import { ArchiveButton } from "../archive-button";
import { coTeachersOf } from "../co-teachers";
import { AddStudentsButton } from "./add-students";
import { ClassTheme } from "./class-theme";
import { RenameClassButton } from "./rename";
import { ClassSeason } from "./season";
import { Students } from "./students";

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name } = await orNotFound(getClass(await requireTeacher(), (await params).id));
  return { title: name };
}

export default async function ClassPage({ params }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id, name, archivedAt, students, removed } = await orNotFound(getClass(teacher, (await params).id));
  const [others, elsewhere] = await Promise.all([destinations(teacher, id), studentsElsewhere(teacher, id)]);
  const { members, classes, captions } = await coTeachersOf(teacher);
  const staffed = classes.find((it) => it.id === id);
  const [t, year] = await Promise.all([getT("classes"), getT("year")]);
  const detail = [t("studentCount", { count: students.length }), captions.get(id)]
    .filter(Boolean)
    .join(" · ");
  const namesakesOf = namesakesAmong(students);
  const doubled = students
    .filter((it) => namesakesOf(it.name).some((other) => students.indexOf(other) < students.indexOf(it)))
    .map((it) => it.name);
  return (
    <>
      <PageHeader title={<bdi>{name}</bdi>} detail={<span className="wrap-anywhere">{detail}</span>}>
        {!archivedAt && students.length > 0 && (
          <ButtonLink href={`/games/new?class=${id}`} look="primary">
            <Play aria-hidden className="fill-white" />
            {t("play")}
          </ButtonLink>
        )}
        {students.length > 0 && (
          <ButtonLink href={`/classes/${id}/review`}>
            <BookOpenCheck aria-hidden />
            {t("review.title")}
          </ButtonLink>
        )}
        {teacher.isGuest && students.length > 0 && <DemoStudentButton classId={id} />}
        <KeptDraft accountId={teacher.id} form={`add-students-${id}`}>
          <AddStudentsButton classId={id} present={students} removed={removed} elsewhere={elsewhere} />
        </KeptDraft>
        {students.length > 0 && (
          <ButtonLink href={`/classes/${id}/support`}>
            <LifeBuoy aria-hidden />
            {t("support.title")}
          </ButtonLink>
        )}
        {staffed && (
          <Translations namespaces={["department"]}>
            <ClassTeachersButton staffed={staffed} members={members} accountId={teacher.id} />
          </Translations>
        )}
        <RenameClassButton id={id} name={name} />
        <ArchiveButton id={id} isArchived={archivedAt !== null} />
      </PageHeader>
      <div className="flex flex-col gap-4">
        <Notice tone="note">{archivedAt && t("isArchived")}</Notice>
        <Notice tone="note">
          {!archivedAt && doubled.length > 0 && year("namesakes.inClass", { names: doubled.join(", ") })}
        </Notice>
        <RetentionNote teacher={teacher} classId={id} onlyWarns />
        {students.length === 0 &&
          (archivedAt ? (
            <EmptyState title={year("emptied")}>
              <ButtonLink href={`/reports?class=${id}`} look="primary">
                {year("toReports")}
              </ButtonLink>
            </EmptyState>
          ) : (
            <EmptyState title={t("student.emptyTitle")} detail={t("student.emptyDetail")} />
          ))}
        <Students classId={id} students={students} removed={removed} others={others} />
        {students.length > 0 && (
          <Translations namespaces={["twists", "rules"]}>
            <ClassSeason classId={id} season={await classSeason(teacher, id)} />
          </Translations>
        )}
        <ClassTheme id={id} theme={await classTheme(teacher, id)} />
        <Link href={`/settings/classes/${id}`} className="link self-start">
          {t("data")}
        </Link>
      </div>
    </>
  );
}
