import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { getFigures } from "@/app/_ui/reports/figures";
import { DataTable } from "@/app/_ui/reports/sections";
import { getT } from "@/lib/i18n/request";
import type { StudentFigures } from "@/lib/reports/student-figures";
import { SKILLS } from "@/lib/reports/student-results";
import { ChartBar } from "../parts/charts";

export async function TurnsTable({
  students,
  href,
}: {
  students: StudentFigures[];
  href: (id: string) => string;
}): Promise<ReactNode> {
  const [t, figures] = [await getT("reports"), await getFigures()];
  const longest = Math.max(1, ...students.map(({ speakingMs }) => speakingMs ?? 0));
  const hasBoards = students.some(({ boards }) => boards > 0);
  const columns = [
    t("column.student"),
    t("column.speaking"),
    t("column.games"),
    ...(hasBoards ? [t("column.boards")] : []),
    t("column.explainingTurns"),
    t("column.guessingTurns"),
    ...SKILLS.map((skill) => t(`skill.${skill}`)),
  ];
  return (
    <DataTable label={t("help.turns")} columns={columns}>
      {students.map(({ id, name, hasLeft, speakingMs, games, boards, ...skills }) => (
        <tr key={id}>
          <th scope="row" className="name-cell">
            <Link href={href(id)} className="link">
              <bdi>{name}</bdi>
            </Link>{" "}
            {hasLeft && <span className="text-sm font-medium text-ink-soft">{t("help.hasLeft")}</span>}
          </th>
          <td className="whitespace-nowrap">
            {speakingMs === null ? (
              <span className="text-ink-soft">{t("help.notMeasured")}</span>
            ) : (
              <div className="flex items-center gap-3">
                <ChartBar share={speakingMs / longest} />
                {figures.duration(speakingMs)}
              </div>
            )}
          </td>
          <td>{figures.number(games)}</td>
          {hasBoards && <td>{figures.number(boards)}</td>}
          <td>{figures.number(skills.explaining.turns)}</td>
          <td>{figures.number(skills.guessing.turns)}</td>
          {SKILLS.map((skill) => (
            <td key={skill} className="whitespace-nowrap">
              {figures.score(skills[skill])}
            </td>
          ))}
        </tr>
      ))}
    </DataTable>
  );
}
