"use client";

import { Archive, Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "@/app/_ui/notice";
import { matchNames } from "@/lib/classes/match-names";
import { changedGroups, type Group } from "@/lib/classes/new-year/draft";
import { groupedBy } from "@/lib/grouped-by";
import { NameTags } from "../name-tags";
import type { StepProps } from "./step";
import { useTeacherNames } from "./teachers";

function NextClass({ overview, group }: Pick<StepProps, "overview"> & { group: Group }): ReactNode {
  const { t } = useTranslation(["year", "classes"]);
  const namesOf = useTeacherNames(overview);
  const { kind, name, from, teacherIds, staying, placed } = group;
  const arriving = [...(kind === "carried" ? (staying ?? []) : []), ...placed];
  const sources = [...groupedBy(arriving, ({ className }) => className)].map(([className, { length }]) =>
    className === undefined
      ? t("match.new", { number: length })
      : t("summary.from", { name: className, number: length }),
  );
  const size = staying && t("classes:studentCount", { count: staying.length + placed.length });
  return (
    <li className="card flex min-w-0 flex-col gap-1 p-4 wrap-anywhere">
      <h3 className="text-2xl font-black">
        <bdi>{name}</bdi>
      </h3>
      <p className="font-bold">{[size, namesOf(teacherIds)].filter(Boolean).join(" · ")}</p>
      <ul className="text-ink-soft">
        {kind === "existing" && <li>{t("summary.existing")}</li>}
        {kind === "carried" && !staying && <li>{t("regroup.allOf", { name: from?.name })}</li>}
        {sources.map((source) => (
          <li key={source}>{source}</li>
        ))}
      </ul>
    </li>
  );
}

/** The last step: all that saving will do. */
export function Summary({ overview, year }: StepProps): ReactNode {
  const { t, i18n } = useTranslation("year");
  const listed = (items: { name: string }[]): string =>
    new Intl.ListFormat(i18n.language).format(items.map(({ name }) => name));
  const ending = year.classes.filter(({ choice }) => choice.fate !== "keep");
  if (ending.length === 0) return <Notice tone="note">{t("summary.nothing")}</Notice>;

  const changed = changedGroups(year);
  const nextYears = year.groups.filter((group) => group.kind === "existing" || changed.includes(group));
  const sharesName = (group: Group): boolean =>
    nextYears.some(
      (other) =>
        other !== group &&
        other.name.trim().toLowerCase() === group.name.trim().toLowerCase() &&
        other.teacherIds.some((id) => group.teacherIds.includes(id)),
    );
  const twins = new Set(
    changed.filter((group) => group.kind !== "existing" && sharesName(group)).map(({ name }) => name),
  );
  const playing = ending.filter(({ hasUnfinishedGame }) => hasUnfinishedGame);
  const left = [...year.waiting, ...year.leaving];
  return (
    <>
      <ul aria-label={t("summary.classes")} className="grid gap-3 empty:hidden sm:grid-cols-2 lg:grid-cols-3">
        {changed.map((group) => (
          <NextClass key={group.key} overview={overview} group={group} />
        ))}
      </ul>
      {[...twins].map((name) => (
        <Notice key={name} tone="note">
          {t("summary.sameName", { name })}
        </Notice>
      ))}
      {changed.map(({ key, name, staying, placed }) => {
        const { matched } = matchNames(
          placed.map((it) => it.name),
          staying ?? [],
        );
        return (
          <Notice key={key} tone="note">
            {matched.length > 0 && t("summary.namesakes", { name, names: listed(matched) })}
          </Notice>
        );
      })}
      {year.waiting.length > 0 && (
        <Notice tone="note">
          <p className="mb-2">{t("summary.unplaced", { number: year.waiting.length })}</p>
          <NameTags
            label={t("regroup.waiting", { number: year.waiting.length })}
            names={year.waiting.map(({ name }) => name)}
          />
        </Notice>
      )}
      <Notice tone="note">{playing.length > 0 && t("summary.unfinished", { names: listed(playing) })}</Notice>
      <ul className="card flex flex-col gap-2 p-4 *:flex *:gap-2 [&_svg]:mt-0.5 [&_svg]:size-5 [&_svg]:shrink-0">
        <li>
          <Archive aria-hidden className="text-accent" />
          <span className="min-w-0 wrap-anywhere">{t("summary.archived", { names: listed(ending) })}</span>
        </li>
        {(left.length > 0 || ending.some(({ choice }) => choice.fate === "archive")) && (
          <li>
            <Archive aria-hidden className="text-accent" />
            {t("summary.leftBehind")}
          </li>
        )}
        {changed.length > 0 &&
          (["keeps", "afresh"] as const).map((fact) => (
            <li key={fact}>
              <Check aria-hidden className="text-good" />
              {t(`summary.${fact}`)}
            </li>
          ))}
      </ul>
    </>
  );
}
