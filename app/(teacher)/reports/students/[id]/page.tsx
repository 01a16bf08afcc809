import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { LocalTime } from "@/app/_ui/local-time";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { PrintButton } from "@/app/_ui/print/print-button";
import { PrivateResults } from "@/app/_ui/reports/sections";
import { titled } from "@/app/_ui/titled";
import { isGameOn } from "@/lib/games/store/games";
import { getT, requestLocale } from "@/lib/i18n/request";
import type { Query } from "@/lib/reports/filter";
import { studentReport } from "@/lib/reports/student-report";
import { languageName } from "@/lib/text/language";
import { openReport, type OpenReport } from "../../open-report";
import { StudentSheet } from "./student-sheet";

// No name in it: a tab's title shows on the projector.
export const generateMetadata = titled("reports", (t) => t("student.title"));

/** On paper there is no form to show what the page covers. */
async function describeFilter({ filter, choices }: OpenReport): Promise<string[]> {
  const [t, rules, locale] = [await getT("reports"), await getT("rules"), await requestLocale()];
  const day = (name: "from" | "to"): string | undefined => {
    const date =
      filter[name] &&
      new Date(filter[name]).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
    return date && `${t(`filter.${name}`)} ${date}`;
  };
  return [
    choices.sets.find(({ id }) => id === filter.set)?.name,
    filter.topic,
    filter.language && languageName(filter.language, locale),
    filter.mode && rules(`mode.${filter.mode}.name`),
    choices.word?.term,
    choices.game?.title,
    day("from"),
    day("to"),
  ].flatMap((part) => part || []);
}

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

export default async function StudentPage({ params, searchParams }: Props): Promise<ReactNode> {
  const report = await openReport(searchParams);
  const { teacher, filter, link } = report;
  const { id } = await params;
  const t = await getT("reports");
  const found = await orNotFound(studentReport(teacher, id, filter));
  if (!report.isPrivate && (await isGameOn(teacher))) {
    return (
      <>
        <PageHeader title={t("student.title")} />
        <PrivateResults detail={t("private.page")} href={link(`/reports/students/${id}`, { private: "" })} />
      </>
    );
  }
  const about = [found.student.className, ...(await describeFilter(report))];
  const detail = (
    <>
      {about.map((part, index) => (
        <span key={index}>
          <bdi>{part}</bdi> ·{" "}
        </span>
      ))}
      <LocalTime at={new Date()} isDay />
      {teacher.isGuest && <span className="block">{t("demo.notice")}</span>}
    </>
  );
  return (
    <>
      <PageHeader title={<bdi>{found.student.name}</bdi>} detail={detail}>
        <ButtonLink href={link("/reports/students", { class: found.classId })}>
          {t("student.back")}
        </ButtonLink>
        <PrintButton>{t("student.print")}</PrintButton>
      </PageHeader>
      <StudentSheet
        {...found}
        askedPage={report.page}
        href={(page) => link(`/reports/students/${id}`, { page })}
      />
    </>
  );
}
