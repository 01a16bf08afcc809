import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { PrivateResults, Pager, ReportSection } from "@/app/_ui/reports/sections";
import { titled } from "@/app/_ui/titled";
import { isGameOn } from "@/lib/games/store/games";
import { getT } from "@/lib/i18n/request";
import type { Query } from "@/lib/reports/filter";
import { HEAT_MAP_WORDS, studentsReport } from "@/lib/reports/student-report";
import { SKILLS } from "@/lib/reports/student-results";
import { openReport, type OpenReport } from "../open-report";
import { ReportFrame, NothingPlayed } from "../parts/frame";
import { HeatMap } from "./heat-map";
import { HelpAnswer } from "./help-answer";
import { TurnsTable } from "./turns-table";

export const generateMetadata = titled("reports", (t) => t("help.question"));

const PATH = "/reports/students";

async function Students({ report, classId }: { report: OpenReport; classId: string }): Promise<ReactNode> {
  const { teacher, filter, page, query, link } = report;
  const t = await getT("reports");
  if (!report.isPrivate && (await isGameOn(teacher))) {
    return <PrivateResults detail={t("private.page")} href={link(PATH, { private: "" })} />;
  }
  const skill = SKILLS.find((it) => it === query.skill) ?? "guessing";
  const found = await studentsReport(teacher, { ...filter, class: classId }, skill, page);
  const { students, heatMap } = found;
  if (students.every(({ games, review }) => games + review.tried === 0))
    return <NothingPlayed report={report} />;
  const href = (id: string): string => link(`${PATH}/${id}`, { class: classId });
  return (
    <>
      <HelpAnswer report={found} href={href} />
      <ReportSection title={t("heat.title")} detail={t(`heat.detail.${skill}`)}>
        <nav aria-label={t("heat.title")} className="flex flex-wrap gap-2">
          {SKILLS.map((it) => (
            <ButtonLink
              key={it}
              href={link(PATH, { skill: it })}
              scroll={false}
              size="small"
              look={it === skill ? "primary" : "secondary"}
              aria-current={it === skill}
            >
              {t(`skill.${it}`)}
            </ButtonLink>
          ))}
        </nav>
        <HeatMap students={students} {...heatMap} label={`${t("heat.title")}: ${t(`skill.${skill}`)}`} />
        <Pager
          page={heatMap.page}
          size={HEAT_MAP_WORDS}
          total={heatMap.wordCount}
          href={(page) => link(PATH, { skill, page })}
        />
      </ReportSection>
      <ReportSection title={t("help.turns")} detail={t("help.turnsDetail")}>
        <TurnsTable students={students} href={href} />
      </ReportSection>
    </>
  );
}

export default async function StudentsPage({
  searchParams,
}: {
  searchParams: Promise<Query>;
}): Promise<ReactNode> {
  const report = await openReport(searchParams);
  const classId = report.filter.class ?? report.choices.lastClassId ?? report.choices.classes[0]?.id;
  return (
    <ReportFrame report={report} question="help" classId={classId}>
      {classId ? <Students report={report} classId={classId} /> : <NothingPlayed report={report} />}
    </ReportFrame>
  );
}
