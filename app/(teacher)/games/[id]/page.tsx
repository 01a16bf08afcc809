import { ChartColumn, Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { LocalTime } from "@/app/_ui/local-time";
import { orNotFound } from "@/app/_ui/or-not-found";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { ExportMenu } from "@/app/_ui/reports/export-menu";
import { PrivateResults } from "@/app/_ui/reports/sections";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { isGameOn } from "@/lib/games/store/games";
import { getT } from "@/lib/i18n/request";
import { ALL_CLASSES, addressOf } from "@/lib/reports/address";
import type { Query } from "@/lib/reports/filter";
import { gameReport } from "@/lib/reports/game-report";
import { PlayAgainButton } from "../play-again-button";
import { BoardResultLine } from "./board-result";
import { reportView } from "./report-view";
import { StudentList } from "./student-list";
import { WordTable } from "./word-table";

export const generateMetadata = titled("reports", (t) => t("title"));

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

export default async function ReportPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id } = await params;
  const report = await orNotFound(gameReport(teacher, id));
  const [t, rules] = [await getT("reports"), await getT("rules")];
  const query = await searchParams;
  const view = reportView(id, query);
  const isGuarded = query.private === undefined && (await isGameOn(teacher));
  // An unfinished game's words are still in the hat.
  const showsWords = report.isFinished || !isGuarded;

  const detail = (
    <>
      {rules(`format.${report.format}.name`)} ·{" "}
      {report.schoolClass && (
        <>
          <bdi>{report.schoolClass.name}</bdi> ·{" "}
        </>
      )}
      {report.tables > 1 && `${t("tables", { count: report.tables })} · `}
      {t("turns", { count: report.turns })} · <LocalTime at={report.at} />
    </>
  );
  return (
    <>
      <PageHeader title={t("titleOf", { title: report.title })} detail={detail}>
        <ButtonLink href={`/screen/${id}`}>
          <Presentation aria-hidden />
          {t(report.isFinished ? "podium" : "continue")}
        </ButtonLink>
        {report.isFinished && !report.schoolClass?.archivedAt && <PlayAgainButton gameId={id} />}
        <ButtonLink href={addressOf("/reports", { class: report.schoolClass?.id ?? ALL_CLASSES })}>
          <ChartColumn aria-hidden />
          {t("allGames")}
        </ButtonLink>
        {report.words.length > 0 && (
          <Translations namespaces={["reports"]}>
            <ExportMenu filter={{ game: id, class: report.schoolClass?.id }} />
          </Translations>
        )}
      </PageHeader>
      {report.words.length === 0 ? (
        <EmptyState title={t("empty.title")} detail={t("empty.detail")} />
      ) : (
        <div className="flex flex-col gap-6">
          {report.boardResult && <BoardResultLine {...report.boardResult} />}
          {showsWords && <WordTable report={report} view={view} />}
          {showsWords && report.students.length === 0 ? null : isGuarded ? (
            <PrivateResults
              detail={t(showsWords ? "private.students" : "private.all")}
              href={view.link({ private: "" })}
            />
          ) : (
            <StudentList students={report.students} view={view} />
          )}
        </div>
      )}
    </>
  );
}
