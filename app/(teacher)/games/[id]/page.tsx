import { EyeOff, Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button";
import { LocalTime } from "@/app/_ui/local-time";
import { orNotFound } from "@/app/_ui/or-not-found";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { getT } from "@/lib/i18n/request";
import { isGameOn } from "@/lib/play/games";
import { gameReport } from "@/lib/reports/game-report";
import { PlayAgainButton } from "../play-again-button";
import { StudentList } from "./student-list";
import { WordTable } from "./word-table";

export const generateMetadata = titled("reports", (t) => t("title"));

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ private?: string }>;
}

export default async function ReportPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id } = await params;
  const report = await orNotFound(gameReport(teacher, id));
  const [t, rules] = [await getT("reports"), await getT("rules")];
  const isGuarded = (await searchParams).private === undefined && (await isGameOn(teacher));
  // An unfinished game's words are still in the hat.
  const showsWords = report.isFinished || !isGuarded;

  const detail = (
    <>
      {rules(`format.${report.format}.name`)} · <bdi>{report.className}</bdi> ·{" "}
      {t("turns", { count: report.turns })} · <LocalTime at={report.at} />
    </>
  );
  return (
    <>
      <PageHeader title={t("titleOf", { title: report.title })} detail={detail}>
        <ButtonLink href={`/screen/${id}`} prefetch={false}>
          <Presentation aria-hidden />
          {t(report.isFinished ? "podium" : "continue")}
        </ButtonLink>
        {report.isFinished && <PlayAgainButton gameId={id} />}
      </PageHeader>
      {report.words.length === 0 ? (
        <EmptyState title={t("empty.title")} detail={t("empty.detail")} />
      ) : (
        <div className="flex flex-col gap-8">
          {showsWords && <WordTable report={report} />}
          {isGuarded ? (
            <section className="card flex flex-col items-center gap-3 p-8 text-center">
              <EyeOff aria-hidden className="size-9 text-accent" />
              <h2 className="text-2xl font-black">{t("private.title")}</h2>
              <p className="max-w-prose text-ink-soft">
                {t(showsWords ? "private.students" : "private.all")}
              </p>
              <ButtonLink href="?private" replace scroll={false} prefetch={false} look="primary">
                {t("private.show")}
              </ButtonLink>
            </section>
          ) : (
            <StudentList students={report.students} />
          )}
        </div>
      )}
    </>
  );
}
