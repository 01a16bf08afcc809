import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { LocalTime } from "@/app/_ui/local-time";
import { Notice } from "@/app/_ui/notice";
import { getT } from "@/lib/i18n/request";
import type { Assignment } from "@/lib/review/assignments";
import type { StudentPractice } from "@/lib/review/class-practice";
import { newCardNote } from "./new-card-note";
import { ReplaceCardButton } from "./replace-card-button";

const MINUTE_MS = 60_000;

interface Props {
  classId: string;
  students: StudentPractice[];
  assignments: Assignment[];
}

export async function PracticeTable({ classId, students, assignments }: Props): Promise<ReactNode> {
  const t = await getT("classes");
  if (students.length === 0) return <p className="card p-4 text-ink-soft">{t("student.emptyTitle")}</p>;
  const note = await newCardNote();
  const active = students.filter(({ answers }) => answers > 0).length;
  return (
    <>
      <p className="text-lg font-bold">{t("practice.summary", { active, total: students.length })}</p>
      <Notice tone="note">
        {students.some(({ isSimulated }) => isSimulated) && t("practice.simulated")}
      </Notice>
      <div className="card relative overflow-x-auto" role="region" aria-labelledby="practice" tabIndex={0}>
        <table className="w-full [&_:is(td,th)]:px-4 [&_:is(td,th)]:py-2 [&_th]:text-start">
          <thead className="text-sm text-ink-soft">
            <tr>
              <th scope="col">{t("practice.student")}</th>
              <th scope="col">{t("practice.last")}</th>
              <th scope="col">{t("practice.week")}</th>
              {assignments.map(({ id, title }) => (
                <th key={id} scope="col" className="name-cell">
                  <bdi>{title}</bdi>
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {students.map(({ id, name, lastAt, answers, right, ms, sets }) => (
              <tr key={id} className="border-t border-line">
                <th scope="row" className="name-cell">
                  <bdi>{name}</bdi>
                </th>
                <td className="whitespace-nowrap">
                  {lastAt ? <LocalTime at={lastAt} /> : t("practice.never")}
                </td>
                <td className="whitespace-nowrap">
                  {answers > 0 ? (
                    t("practice.answers", { right, answers, minutes: Math.ceil(ms / MINUTE_MS) })
                  ) : (
                    <span className="rounded-full bg-gold-wash px-2.5 py-0.5 text-sm font-bold">
                      {t("practice.none")}
                    </span>
                  )}
                </td>
                {assignments.map(({ id: setId, askedCount }) => {
                  const { begun = 0, known = 0 } = sets[setId] ?? {};
                  const total = Math.max(askedCount, begun);
                  return (
                    <td key={setId} className="text-sm whitespace-nowrap">
                      <div aria-hidden className="mb-0.5 flex h-2 overflow-hidden rounded-full bg-paper-deep">
                        <div className="bg-good" style={{ flexGrow: known }} />
                        <div className="bg-gold" style={{ flexGrow: begun - known }} />
                        <div style={{ flexGrow: total - begun }} />
                      </div>
                      {t("practice.set", { begun, total, known })}
                    </td>
                  );
                })}
                <td className="text-end whitespace-nowrap">
                  <ButtonLink
                    href={`/classes/${classId}/lists?student=${id}&private`}
                    look="quiet"
                    size="small"
                    aria-label={t("lists.of", { name })}
                    title={t("lists.of", { name })}
                  >
                    <FileText aria-hidden />
                  </ButtonLink>
                  <ReplaceCardButton classId={classId} studentId={id} name={name} note={note} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="text-sm text-ink-soft">{t("practice.explained")}</p>
    </>
  );
}
