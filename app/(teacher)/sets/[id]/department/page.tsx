import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { Notice } from "@/app/_ui/notice";
import { orNotFound } from "@/app/_ui/or-not-found";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { ReportSection, Slips, Takeaway } from "@/app/_ui/reports/sections";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { getT } from "@/lib/i18n/request";
import { FEWEST, departmentWords } from "@/lib/reports/department-words";

export const generateMetadata = titled("shelf", (t) => t("report.title"));

const GRADES = ["veryHard", "hard", "usual", "easy"] as const;

export default async function DepartmentWordsPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const { title, isShared, words, withheldCount } = await orNotFound(
    departmentWords(await requireTeacher(), id),
  );
  const [t, reports] = [await getT("shelf"), await getT("reports")];
  const rule = t("report.rule", FEWEST);
  const sections = GRADES.map((grade) => {
    const slips = words
      .filter((word) => word.grade === grade)
      .map((word) => ({
        ...word,
        note: word.isPartlySelfReported ? reports("count.partlySelfReported") : undefined,
      }));
    const Section = grade === "veryHard" || grade === "hard" ? Takeaway : ReportSection;
    return (
      slips.length > 0 && (
        <Section key={grade} title={reports(`grade.${grade}`)}>
          <Slips words={slips} />
        </Section>
      )
    );
  });
  return (
    <>
      <PageHeader title={t("report.title")} detail={t("report.detail", { title })}>
        <ButtonLink href={`/sets/${id}`}>{t("report.back")}</ButtonLink>
      </PageHeader>
      {words.length > 0 ? (
        <div className="flex flex-col gap-4">
          {sections}
          <Notice tone="note">
            {withheldCount > 0 && `${t("report.withheld", { total: withheldCount })} ${rule}`}
          </Notice>
          <p className="max-w-prose text-ink-soft">{t("report.method")}</p>
        </div>
      ) : (
        <EmptyState title={t(isShared ? "report.tooFew" : "report.private")} detail={rule} />
      )}
    </>
  );
}
