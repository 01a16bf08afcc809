import { CircleAlert, CornerDownRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { getFigures } from "@/app/_ui/reports/figures";
import { DataTable } from "@/app/_ui/reports/sections";
import { WordText } from "@/app/_ui/word-text";
import { getT } from "@/lib/i18n/request";
import type { Tally } from "@/lib/reports/tally";
import { SOLID_TESTS, gradeOf, type Grade } from "@/lib/reports/word-order";
import type { WordFigures } from "@/lib/reports/word-report";
import { ChartBar } from "./parts/charts";

const COLOURS: Record<Grade, string> = {
  veryHard: "bg-bad",
  hard: "bg-team-0",
  usual: "bg-line-strong",
  easy: "bg-good",
};
/** The multiple of the usual time that fills a bar. */
const FULL_BAR = 3;

interface Props {
  words: WordFigures[];
  /** Where a word's own trend is. */
  href: (wordId: string) => string;
}

export async function DifficultyTable({ words, href }: Props): Promise<ReactNode> {
  const [t, rules, figures] = [await getT("reports"), await getT("rules"), await getFigures()];
  const hasModes = new Set(words.flatMap(({ modes }) => modes.map(({ mode }) => mode))).size > 1;
  const columns = [
    t("words.word"),
    t("column.difficulty"),
    t("column.attempts"),
    t("column.guessRate"),
    t("words.time"),
    t("column.passes"),
    t("column.fouls"),
  ];
  const cells = (tally: Tally, unknown = 0): ReactNode => (
    <>
      <td>{figures.number(tally.attempts)}</td>
      <td>
        {figures.percent(tally.guessRate)}
        {figures.counts(tally).map((text) => (
          <span key={text} className="block text-sm text-ink-soft">
            {text}
          </span>
        ))}
      </td>
      <td className="whitespace-nowrap">{figures.seconds(tally.typicalMs)}</td>
      <td>
        {figures.number(tally.passes)}
        {unknown > 0 && (
          <span className="block text-sm text-ink-soft">{t("reteach.unknown", { times: unknown })}</span>
        )}
      </td>
      <td>{figures.number(tally.fouls)}</td>
    </>
  );
  const difficulty = ({ slowness, nobodyGot, evidence }: WordFigures): ReactNode => (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      {nobodyGot ? (
        <span className="inline-flex items-center gap-1 font-extrabold text-bad">
          <CircleAlert aria-hidden className="size-4 shrink-0" />
          {t("reteach.never")}
        </span>
      ) : slowness === null ? (
        <span className="text-ink-soft">{t("reteach.untested")}</span>
      ) : (
        <>
          <ChartBar
            share={slowness / FULL_BAR}
            className={`${COLOURS[gradeOf(slowness)]} ${evidence < SOLID_TESTS ? "opacity-40" : ""}`}
          />
          <span className="whitespace-nowrap">
            <b>{t(`grade.${gradeOf(slowness)}`)}</b>{" "}
            <bdi className="text-ink-soft">{t("times", { times: slowness })}</bdi>
          </span>
        </>
      )}
      {evidence > 0 && evidence < SOLID_TESTS && (
        <span className="rounded-lg border border-dashed border-line-strong px-1.5 text-sm text-ink-soft">
          {t("thin")}
        </span>
      )}
    </div>
  );
  return (
    <DataTable label={t("words.title")} columns={columns}>
      {words.map((word) => (
        <Fragment key={word.id}>
          <tr className={word.nobodyGot ? "bg-bad-wash" : ""}>
            <th scope="row" className="name-cell">
              <Link href={href(word.id)} className="link inline-block text-lg">
                <WordText language={word.language}>{word.term}</WordText>
              </Link>{" "}
              <WordText
                language={word.translationLanguage}
                className="mx-1 inline-block font-medium text-ink-soft"
              >
                {word.translation}
              </WordText>{" "}
              {hasModes &&
                word.modes.length === 1 &&
                word.modes.map(({ mode }) => (
                  <span
                    key={mode}
                    className="inline-block rounded-lg bg-paper-deep px-1.5 text-sm font-medium text-ink-soft"
                  >
                    {rules(`mode.${mode}.name`)}
                  </span>
                ))}
            </th>
            <td>{difficulty(word)}</td>
            {cells(word, word.unknown)}
          </tr>
          {word.modes.length > 1 &&
            word.modes.map((tally) => (
              <tr
                key={tally.mode}
                className={`border-t-0! text-sm text-ink-soft *:pt-0! *:pb-1! ${word.nobodyGot ? "bg-bad-wash" : ""}`}
              >
                <th scope="row" colSpan={2} className="font-medium">
                  <CornerDownRight aria-hidden className="me-1 inline size-3.5 rtl:-scale-x-100" />
                  <WordText language={word.language} className="sr-only">
                    {word.term}
                  </WordText>{" "}
                  {rules(`mode.${tally.mode}.name`)}
                </th>
                {cells(tally)}
              </tr>
            ))}
        </Fragment>
      ))}
    </DataTable>
  );
}
