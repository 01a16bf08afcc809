import type { ReactNode } from "react";
import { getFigures } from "@/app/_ui/reports/figures";
import { ReportSection } from "@/app/_ui/reports/sections";
import { getT } from "@/lib/i18n/request";
import type { StudentRow } from "@/lib/reports/game-report";

/** All that a game of Partners knows of each student. A drawn or acted game has boards and no speaking time. */
export async function SpeakingList({ students }: { students: StudentRow[] }): Promise<ReactNode> {
  const [t, { duration, number }] = [await getT("reports"), await getFigures()];
  const isSpoken = students.some(({ withPartner }) => withPartner?.spokenMs);
  return (
    <ReportSection
      title={t(isSpoken ? "column.speaking" : "column.boards")}
      detail={t("students.withPartner")}
    >
      <ul className="grid gap-2 sm:grid-cols-2 lg:grid-cols-4">
        {students.map(({ id, name, withPartner }) => (
          <li key={id} className="card flex items-center justify-between gap-3 px-4 py-2">
            <bdi className="min-w-0 font-bold wrap-anywhere">{name}</bdi>{" "}
            <span className="whitespace-nowrap">
              {isSpoken ? duration(withPartner?.spokenMs ?? 0) : number(withPartner?.boards ?? 0)}
            </span>
          </li>
        ))}
      </ul>
    </ReportSection>
  );
}
