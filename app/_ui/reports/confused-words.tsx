import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";
import type { Confusion } from "@/lib/reports/confusions";
import { WordText } from "../word-text";
import { getFigures } from "./figures";
import { DataTable, ReportSection } from "./sections";

const MOST_PAIRS = 8;

interface Props {
  words: { id: string; term: string; language: string; confusions: Confusion[] }[];
}

/** The most frequent mix-ups in private answers. It shows nothing where there are none. */
export async function ConfusedWords({ words }: Props): Promise<ReactNode> {
  const pairs = words
    .flatMap((word) => word.confusions.map((given) => ({ word, given })))
    .sort((a, b) => b.given.times - a.given.times);
  if (pairs.length === 0) return null;
  const [t, { number }] = [await getT("reports"), await getFigures()];
  return (
    <ReportSection title={t("confused.title")} detail={t("confused.detail")}>
      <div className="max-w-2xl">
        <DataTable
          label={t("confused.title")}
          columns={[t("words.word"), t("confused.with"), t("confused.times")]}
        >
          {pairs.slice(0, MOST_PAIRS).map(({ word, given }) => (
            <tr key={`${word.id} ${given.id}`}>
              <th scope="row" className="wrap-anywhere">
                <WordText language={word.language}>{word.term}</WordText>
              </th>
              <td className="font-bold wrap-anywhere">
                <WordText language={given.language}>{given.term}</WordText>
              </td>
              <td>{number(given.times)}</td>
            </tr>
          ))}
        </DataTable>
      </div>
      {pairs.length > MOST_PAIRS && <p className="text-ink-soft">{t("confused.more")}</p>}
    </ReportSection>
  );
}
