import { BookOpenCheck, TrendingUp, Users } from "lucide-react";
import type { ReactNode } from "react";
import { DemoStudentButton } from "@/app/(teacher)/demo-student-button";
import { ButtonLink } from "@/app/_ui/button-link";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { ExportMenu } from "@/app/_ui/reports/export-menu";
import { Translations } from "@/app/_ui/translations";
import { hasSamples } from "@/lib/demo/keep-demo";
import { getT, requestLocale } from "@/lib/i18n/request";
import { languageName } from "@/lib/text/language";
import type { OpenReport } from "../open-report";
import { EarlierResults } from "./earlier-results";
import { Filters } from "./filters";

const QUESTIONS = [
  { name: "reteach", path: "/reports", Icon: BookOpenCheck },
  { name: "progress", path: "/reports/progress", Icon: TrendingUp },
  { name: "help", path: "/reports/students", Icon: Users },
] as const;

interface Props {
  report: OpenReport;
  question: (typeof QUESTIONS)[number]["name"];
  /** The class that a page about one class is showing. */
  classId?: string;
  children: ReactNode;
}

/** The three questions and the filters, above the answer to one of them. */
export async function ReportFrame({ report, question, classId, children }: Props): Promise<ReactNode> {
  const [t, common, locale] = [await getT("reports"), await getT("common"), await requestLocale()];
  const { teacher, filter, choices, link } = report;
  const shown = { ...filter, class: classId ?? filter.class };
  // Named here, since a browser's names for languages may differ from the server's.
  const languages = choices.languages.map((id) => ({ id, name: languageName(id, locale) }));
  const sorted = <T extends { name: string }>(items: T[]): T[] =>
    items.toSorted((a, b) => a.name.localeCompare(b.name, locale, { numeric: true }));
  // Last year's class and this year's may have the same name.
  const year = await getT("year");
  const archived = choices.classes.flatMap(({ id, name, archivedAt }) =>
    archivedAt ? { id, name: year("archivedName", { name }) } : [],
  );
  const options = {
    class: [...sorted(choices.classes.filter(({ archivedAt }) => !archivedAt)), ...sorted(archived)],
    set: sorted(choices.sets),
    topic: sorted(choices.topics.map((id) => ({ id, name: id }))),
    language: sorted(languages),
  };
  return (
    <>
      <PageHeader title={common("area.reports")} detail={(await hasSamples(teacher)) && t("demo.notice")}>
        {teacher.isGuest && choices.lastClassId && (
          <Translations namespaces={["classes"]}>
            <DemoStudentButton classId={choices.lastClassId} />
          </Translations>
        )}
        <ExportMenu filter={shown} />
      </PageHeader>
      <div className="flex flex-col gap-5">
        <nav aria-label={t("questions")} className="-mt-2 grid gap-2 md:grid-cols-3 print:hidden">
          {QUESTIONS.map(({ name, path, Icon }) => (
            <Link
              key={name}
              href={link(path, { word: undefined })}
              aria-current={name === question ? "page" : undefined}
              className="flex min-h-12 items-center gap-2.5 rounded-xl border border-line-strong bg-card px-4 py-1 font-extrabold hover:bg-paper-deep aria-[current]:border-accent aria-[current]:bg-accent aria-[current]:text-white"
            >
              <Icon aria-hidden className="size-5 shrink-0" />
              {t(`${name}.question`)}
            </Link>
          ))}
        </nav>
        <Filters
          filter={shown}
          options={options}
          word={choices.word}
          game={choices.game}
          needsClass={Boolean(classId)}
        />
        {shown.class && (
          <EarlierResults
            report={report}
            classId={shown.class}
            path={QUESTIONS.find(({ name }) => name === question)?.path ?? "/reports"}
          />
        )}
        <Notice tone="note">{report.hasUnread && t("filter.unread")}</Notice>
        {children}
      </div>
    </>
  );
}

export async function NothingPlayed({ report: { filter } }: { report: OpenReport }): Promise<ReactNode> {
  const [t, games] = [await getT("reports"), await getT("games")];
  const isFiltered = Object.keys(filter).some((key) => key !== "zone");
  return (
    <EmptyState title={t(isFiltered ? "empty.filtered" : "empty.title")} detail={t("empty.detail")}>
      <ButtonLink href="/games/new" look="primary">
        {games("start.title")}
      </ButtonLink>
    </EmptyState>
  );
}
