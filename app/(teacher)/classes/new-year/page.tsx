import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button";
import { KeptDraft } from "@/app/_ui/drafts/draft";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { yearOverview } from "@/lib/classes/new-year/overview";
import { getT } from "@/lib/i18n/request";
import { NewYearSteps } from "./new-year-steps";

export const generateMetadata = titled("year", (t) => t("title"));

export default async function NewYearPage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const overview = await yearOverview(teacher);
  const t = await getT("year");
  return (
    <>
      <PageHeader title={t("title")} detail={t("detail")} />
      {overview.classes.some(({ stamp }) => stamp !== null) ? (
        <KeptDraft accountId={teacher.id} form="new-year">
          <NewYearSteps overview={overview} />
        </KeptDraft>
      ) : (
        <EmptyState title={t("noClasses")}>
          <ButtonLink href="/classes">{t("toClasses")}</ButtonLink>
        </EmptyState>
      )}
    </>
  );
}
