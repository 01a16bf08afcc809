import { FileText, KeyRound, QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { DemoStudentButton } from "@/app/(teacher)/demo-student-button";
import { ButtonLink } from "@/app/_ui/button-link";
import { dayFormat } from "@/app/_ui/dates";
import { Notice } from "@/app/_ui/notice";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { getClass } from "@/lib/classes/classes";
import { getT } from "@/lib/i18n/request";
import { listAssignments } from "@/lib/review/assignments";
import { classPractice } from "@/lib/review/class-practice";
import { studentAddress } from "@/lib/review/student-address";
import { listSets } from "@/lib/sets/sets";
import { forPicker } from "@/lib/sets/shelf/picker";
import { NotProjecting, mustAsk, type PrivateQuery } from "../not-projecting";
import { AddressWarning } from "../student-address";
import { Assignments } from "./assignments";
import { LmsCourse } from "./lms-course";
import { PracticeTable } from "./practice-table";

export const generateMetadata = titled("classes", (t) => t("review.title"));

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<PrivateQuery>;
}

export default async function ClassReviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id, name, archivedAt } = await orNotFound(getClass(teacher, (await params).id));
  const [t, query] = [await getT("classes"), await searchParams];
  const [assignments, sets] = await Promise.all([listAssignments(teacher, id), listSets(teacher)]);
  const homework = await getT("homework");
  const format = await dayFormat({ dateStyle: "medium" });
  return (
    <>
      <PageHeader title={t("review.title")} detail={t("review.detail")}>
        <ButtonLink href={`/classes/${id}/cards`}>
          <QrCode aria-hidden />
          {t("cards.title")}
        </ButtonLink>
        <ButtonLink href={`/classes/${id}/sign-in`}>
          <KeyRound aria-hidden />
          {homework("title")}
        </ButtonLink>
        <ButtonLink href={`/classes/${id}/lists`}>
          <FileText aria-hidden />
          {t("lists.title")}
        </ButtonLink>
        {teacher.isGuest && <DemoStudentButton classId={id} />}
        <ButtonLink href={`/classes/${id}`}>{t("support.back", { name })}</ButtonLink>
      </PageHeader>
      <div className="flex flex-col gap-8">
        <Notice tone="note">{archivedAt && t("review.archived")}</Notice>
        <Assignments
          classId={id}
          assignments={assignments.map((it) => ({
            ...it,
            dueText: it.dueOn === null ? "" : format(it.dueOn),
          }))}
          sets={forPicker(sets).map(({ id, title, origin }) => ({ id, title, origin }))}
          address={await studentAddress()}
          warning={<AddressWarning classId={id} />}
        />
        <LmsCourse teacher={teacher} classId={id} />
        <section className="flex flex-col gap-3">
          <h2 id="practice" className="text-2xl font-black">
            {t("practice.title")}
          </h2>
          {(await mustAsk(teacher, query)) ? (
            <NotProjecting query={query} />
          ) : (
            <PracticeTable
              classId={id}
              students={await classPractice(teacher, id)}
              assignments={assignments}
            />
          )}
        </section>
      </div>
    </>
  );
}
