"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import { listedAs, type KnownStudent } from "@/lib/classes/match-roster";
import { NameTags } from "./name-tags";
import { NEW_STUDENT, type MatchedLine, type Matches } from "./use-matches";

export function PreviewPart({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-2">
      <h3 className="font-black">{title}</h3>
      {children}
    </section>
  );
}

export function NamesPart({ title, names }: { title: string; names: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <PreviewPart title={title}>
      <NameTags label={title} names={names} />
    </PreviewPart>
  );
}

function Question({ line, choose }: { line: MatchedLine; choose: Matches["choose"] }): ReactNode {
  const { t } = useTranslation("year");
  const describe = (student: KnownStudent): string =>
    [
      student.name,
      student.className && t("match.from", { className: student.className }),
      student.isRemoved && t("match.comesBack"),
      listedAs({ ...line, student }).name !== undefined && t("match.renamed"),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <Field label={t("match.who", { name: line.name })} className="wrap-anywhere">
      {(control) => (
        <select
          {...control}
          value={line.student === undefined ? "" : (line.student?.id ?? NEW_STUDENT)}
          onChange={({ target }) => choose(line.key, target.value)}
        >
          {line.student === undefined && <option value="">{t("match.choose")}</option>}
          {line.candidates.map((student) => (
            <option key={student.id} value={student.id}>
              {describe(student)}
            </option>
          ))}
          <option value={NEW_STUDENT}>{t("match.newStudent")}</option>
        </select>
      )}
    </Field>
  );
}

/** The names that may be a known student's, each with the best guess already chosen. */
export function DoubtfulNames({ matches }: { matches: Matches }): ReactNode {
  const { t } = useTranslation("year");
  const doubtful = matches.lines.filter(({ candidates }) => candidates.length > 0);
  if (doubtful.length === 0) return null;
  return (
    <div className="rounded-xl bg-gold-wash p-4">
      <PreviewPart title={t("match.check", { number: doubtful.length })}>
        <p className="text-sm">{t("match.checkDetail")}</p>
        <div className="grid gap-3 sm:grid-cols-2">
          {doubtful.map((line) => (
            <Question key={line.key} line={line} choose={matches.choose} />
          ))}
        </div>
      </PreviewPart>
    </div>
  );
}
