import type { ReactNode } from "react";
import { memberLabel } from "@/app/(teacher)/member-label";
import { ButtonLink } from "@/app/_ui/button-link";
import { KeptDraft } from "@/app/_ui/drafts/draft";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { yearOverview } from "@/lib/classes/new-year/overview";
import { getT } from "@/lib/i18n/request";
import { coTeachersOf } from "../co-teachers";
import { NewYearSteps } from "./new-year-steps";

export const generateMetadata = titled("year", (t) => t("title"));

export default async function NewYearPage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const overview = await yearOverview(teacher);
  const { members } = await coTeachersOf(teacher);
  const labels = new Map(members.map((member) => [member.id, memberLabel(member, members)]));
  const teachers = overview.teachers.map(({ id, name }) => ({ id, name: labels.get(id) ?? name }));
  const t = await getT("year");
  return (
    <>
      <PageHeader title={t("title")} detail={t("detail")} />
      {overview.classes.some(({ stamp }) => stamp !== null) ? (
        <KeptDraft accountId={teacher.id} form="new-year">
          <NewYearSteps overview={{ ...overview, teachers }} />
        </KeptDraft>
      ) : (
        <EmptyState title={t("noClasses")}>
          <ButtonLink href="/classes">{t("toClasses")}</ButtonLink>
        </EmptyState>
      )}
    </>
  );
}
