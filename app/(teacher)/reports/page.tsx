import type { ReactNode } from "react";
import { ConfusedWords } from "@/app/_ui/reports/confused-words";
import { ReteachAnswer } from "@/app/_ui/reports/reteach-answer";
import { PrivateResults, Pager, ReportSection } from "@/app/_ui/reports/sections";
import { titled } from "@/app/_ui/titled";
import { getT } from "@/lib/i18n/request";
import { pageOf } from "@/lib/paging";
import { isHatInUse } from "@/lib/reports/choices";
import type { Query } from "@/lib/reports/filter";
import { wordReport } from "@/lib/reports/word-report";
import { DifficultyTable } from "./difficulty-table";
import { openReport, type OpenReport } from "./open-report";
import { ReportFrame, NothingPlayed } from "./parts/frame";

export const generateMetadata = titled("reports", (t) => t("reteach.question"));

const WORDS_PER_PAGE = 50;

async function Reteach({ report }: { report: OpenReport }): Promise<ReactNode> {
  const { teacher, filter, choices, link } = report;
  const t = await getT("reports");
  if (!report.isPrivate && (await isHatInUse(teacher))) {
    return <PrivateResults detail={t("private.words")} href={link("/reports", { private: "" })} />;
  }
  const { words } = await wordReport(teacher, filter);
  if (words.length === 0) return <NothingPlayed report={report} />;
  const { items, page } = pageOf(words, report.page, WORDS_PER_PAGE);
  const attempts = words.reduce((sum, word) => sum + word.attempts, 0);
  const hasCounts = words.some(({ pairsAsked, studentsAsked }) => pairsAsked + studentsAsked > 0);
  return (
    <>
      <ReteachAnswer
        words={words}
        schoolClass={choices.classes.find(({ id }) => id === filter.class)}
        isPooled={!filter.class && !filter.game}
      />
      <ConfusedWords words={words} />
      <ReportSection
        title={t("words.title")}
        detail={`${t("restsOn", { count: attempts })} ${t("reteach.detail")} ${hasCounts ? t("reteach.counts") : ""}`}
      >
        <DifficultyTable words={items} href={(word) => link("/reports/progress", { word })} />
        <Pager
          page={page}
          size={WORDS_PER_PAGE}
          total={words.length}
          href={(page) => link("/reports", { page })}
        />
      </ReportSection>
    </>
  );
}

export default async function ReteachPage({
  searchParams,
}: {
  searchParams: Promise<Query>;
}): Promise<ReactNode> {
  const report = await openReport(searchParams);
  return (
    <ReportFrame report={report} question="reteach">
      <Reteach report={report} />
    </ReportFrame>
  );
}
