import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { getFigures } from "@/app/_ui/reports/figures";
import { Takeaway } from "@/app/_ui/reports/sections";
import { getT } from "@/lib/i18n/request";
import type { StudentFigures } from "@/lib/reports/student-figures";
import type { StudentsReport } from "@/lib/reports/student-report";
import { HARD_FROM } from "@/lib/reports/word-order";

export async function HelpAnswer({
  report,
  href,
}: {
  report: StudentsReport;
  href: (id: string) => string;
}): Promise<ReactNode> {
  const [t, { score }] = [await getT("reports"), await getFigures()];
  const { students, needHelp, silent, withoutTurn, isSpeechMeasured } = report;
  const reasons = (student: StudentFigures): string[] =>
    student.needsHelp.map((skill) => {
      const { slowness } = student[skill];
      const slow = slowness !== null && slowness >= HARD_FROM && t("help.slower", { times: slowness });
      return `${t(`skill.${skill}`)}: ${[score(student[skill]), slow].filter(Boolean).join(" · ")}`;
    });
  const names = (list: StudentFigures[], notes: typeof reasons = () => []): ReactNode => (
    <ul className="flex flex-wrap gap-2">
      {list.map((student) => (
        <li key={student.id} className="rounded-xl bg-card px-3 py-1 wrap-anywhere">
          <Link href={href(student.id)} className="link text-lg">
            <bdi>{student.name}</bdi>
          </Link>
          {notes(student).map((note) => (
            <p key={note} className="text-sm text-ink-soft">
              {note}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
  const part = (title: string, list: StudentFigures[]): ReactNode =>
    list.length > 0 && (
      <>
        <h3 className="text-lg font-black">{title}</h3>
        {names(list)}
      </>
    );
  const hasPlayed = students.some(({ games }) => games > 0);
  const isInTeams = students.some(({ speakingMs }) => speakingMs === null);
  return (
    <Takeaway
      title={needHelp.length > 0 ? t("help.need", { count: needHelp.length }) : t("help.noneNeed")}
      detail={t("help.caution")}
    >
      {needHelp.length > 0 && names(needHelp, reasons)}
      {part(t("help.silent"), silent)}
      {part(
        t("help.withoutTurn"),
        withoutTurn.filter((student) => !silent.includes(student)),
      )}
      {hasPlayed && silent.length + withoutTurn.length === 0 && (
        <h3 className="text-lg font-black">{t(isInTeams ? "help.allHadTurn" : "help.allSpoke")}</h3>
      )}
      {isInTeams && !isSpeechMeasured && <p className="text-ink-soft">{t("help.inTeams")}</p>}
    </Takeaway>
  );
}
