import type { ReactNode } from "react";
import { getFigures } from "@/app/_ui/reports/figures";
import { WordText } from "@/app/_ui/word-text";
import { getT } from "@/lib/i18n/request";
import type { StudentFigures } from "@/lib/reports/student-figures";
import type { StudentsReport } from "@/lib/reports/student-report";
import type { Score } from "@/lib/reports/student-results";

/** Repeated misses are the darkest, so that they stand out on grey paper and to any eye. */
const HEAT = {
  all: "bg-good-wash text-good",
  some: "bg-gold text-ink",
  once: "bg-bad-wash text-bad",
  none: "bg-bad text-white",
};

function heatOf({ right, tried }: Score): string {
  if (right === 0) return tried === 1 ? HEAT.once : HEAT.none;
  return right === tried ? HEAT.all : HEAT.some;
}

type Props = StudentsReport["heatMap"] & { students: StudentFigures[]; label: string };

/** It is its own table form: each cell holds its figures as well as a colour. */
export async function HeatMap({ students, words, cells, label }: Props): Promise<ReactNode> {
  const [t, { number, score }] = [await getT("reports"), await getFigures()];
  if (words.length === 0) return <p className="card p-5 text-ink-soft">{t("heat.empty")}</p>;
  const scores = new Map(cells.map((cell) => [`${cell.studentId} ${cell.wordId}`, cell]));
  return (
    <>
      <div className="card relative overflow-x-auto py-3 pe-3" role="region" aria-label={label} tabIndex={0}>
        <table className="border-separate border-spacing-0.5 text-sm [print-color-adjust:exact]">
          <thead>
            <tr>
              <th scope="col" className="sticky start-0 bg-card px-3 text-start align-bottom text-ink-soft">
                {t("column.student")}
              </th>
              {words.map(({ id, term, language }) => (
                <th key={id} scope="col" title={term} className="min-w-12 pb-1 align-bottom">
                  <WordText
                    language={language}
                    className="mx-auto block max-h-44 text-end wrap-break-word [writing-mode:vertical-rl]"
                  >
                    {term}
                  </WordText>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {students.map((student) => (
              <tr key={student.id}>
                <th scope="row" className="sticky start-0 max-w-48 bg-card px-3 text-start wrap-break-word">
                  <bdi>{student.name}</bdi>
                </th>
                {words.map((word) => {
                  const cell = scores.get(`${student.id} ${word.id}`);
                  return cell ? (
                    <td
                      key={word.id}
                      title={`${student.name} · ${word.term} · ${score(cell)}`}
                      className={`h-7 rounded-md text-center font-bold ${heatOf(cell)}`}
                    >
                      {number(cell.right)}/{number(cell.tried)}
                      {cell.chosen > 0 && "*"}
                    </td>
                  ) : (
                    <td key={word.id} className="h-7 rounded-md bg-paper" />
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul className="flex flex-wrap items-center gap-2 text-sm font-bold">
        {(Object.keys(HEAT) as (keyof typeof HEAT)[]).map((heat) => (
          <li key={heat} className={`rounded-md px-2 py-0.5 ${HEAT[heat]}`}>
            {t(`heat.${heat}`)}
          </li>
        ))}
        <li className="font-medium text-ink-soft">{t("heat.blank")}</li>
        {cells.some(({ chosen }) => chosen > 0) && (
          <li className="font-medium text-ink-soft">{t("heat.chosen")}</li>
        )}
      </ul>
    </>
  );
}
