import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { InSlices } from "@/app/_ui/in-slices";
import { OutcomeChip } from "@/app/_ui/outcome";
import { ConfusedWords } from "@/app/_ui/reports/confused-words";
import { getFigures } from "@/app/_ui/reports/figures";
import { ReteachAnswer } from "@/app/_ui/reports/reteach-answer";
import { DataTable, Pager, ReportSection, Slips } from "@/app/_ui/reports/sections";
import { WordText } from "@/app/_ui/word-text";
import { SECOND } from "@/lib/engine/clock";
import { getT } from "@/lib/i18n/request";
import { pageOf } from "@/lib/paging";
import type { GameReport } from "@/lib/reports/game-report";
import { teamName } from "@/lib/reports/team-name";
import type { ReportView } from "./report-view";

/** Many tables give a word more attempts than a row can hold. The export has them all. */
const MOST_TRIES = 12;
const WORDS_PER_PAGE = 60;
const ROWS_A_SLICE = 20;

export async function WordTable({
  report: { words, unplayed, schoolClass, countedBy, teamNames },
  view,
}: {
  report: GameReport;
  view: ReportView;
}): Promise<ReactNode> {
  const [t, rules, figures] = [await getT("reports"), await getT("rules"), await getFigures()];
  const hasModes = new Set(words.flatMap(({ modes }) => modes.map(({ mode }) => mode))).size > 1;
  const figureColumns = countedBy
    ? [
        countedBy === "hands"
          ? `${t("column.guessRate")} (${t("count.selfReported")})`
          : t("column.guessRate"),
      ]
    : [t("words.guessed"), t("words.time")];
  const size = view.isWhole ? words.length : WORDS_PER_PAGE;
  const { items, page } = pageOf(words, view.page, size);
  return (
    <>
      <ReteachAnswer words={words} schoolClass={schoolClass ?? undefined} />
      <ConfusedWords words={words} />
      <ReportSection
        title={t("words.title")}
        detail={t(countedBy ? `count.detail.${countedBy}` : "words.detail")}
      >
        <DataTable
          label={t("words.title")}
          columns={[t("words.word"), ...figureColumns, t("words.attempts")]}
        >
          <InSlices items={items} size={ROWS_A_SLICE}>
            {(word) => (
              <tr key={word.slip}>
                <th scope="row" className="name-cell">
                  <WordText language={word.language} className="text-lg font-black">
                    {word.term}
                  </WordText>{" "}
                  <WordText
                    language={word.translationLanguage}
                    className="block w-fit font-medium text-ink-soft"
                  >
                    {word.translation}
                  </WordText>
                </th>
                <td className="font-bold whitespace-nowrap">
                  {countedBy ? figures.percent(word.guessRate) : figures.guessed(word)}
                </td>
                {!countedBy && <td className="whitespace-nowrap">{figures.seconds(word.typicalMs)}</td>}
                <td className="min-w-64">
                  <ul className="flex flex-wrap gap-1 text-sm">
                    {word.tries
                      .slice(0, MOST_TRIES)
                      .map(({ outcome, ms, mode, unknown, revealed, team, count }, index) => (
                        <li key={index}>
                          <OutcomeChip outcome={outcome}>
                            {[
                              team !== null && teamName(rules, team, teamNames),
                              count &&
                                countedBy &&
                                t(`count.${countedBy}`, { right: count.right, count: count.asked }),
                              unknown
                                ? t("words.unknown")
                                : !(count && outcome === "guessed") && rules(`outcome.${outcome}`),
                              !countedBy && t("seconds", { seconds: ms / SECOND }),
                              hasModes && rules(`mode.${mode}.name`),
                              revealed && t("words.revealed"),
                            ]
                              .filter(Boolean)
                              .join(" · ")}
                          </OutcomeChip>
                        </li>
                      ))}
                    {word.tries.length > MOST_TRIES && (
                      <li className="text-ink-soft">
                        {t("andMore", { more: word.tries.length - MOST_TRIES })}
                      </li>
                    )}
                  </ul>
                </td>
              </tr>
            )}
          </InSlices>
        </DataTable>
        <Pager page={page} size={size} total={words.length} href={(page) => view.link({ page })}>
          <ButtonLink href={view.link({ whole: "", page: undefined })} size="small" scroll={false}>
            {t("pager.whole")}
          </ButtonLink>
        </Pager>
        {unplayed.length > 0 && (
          <details>
            <summary className="mb-2 w-fit py-1 font-bold">
              {t("unplayed", { count: unplayed.length })}
            </summary>
            <Slips words={unplayed} />
          </details>
        )}
      </ReportSection>
    </>
  );
}
