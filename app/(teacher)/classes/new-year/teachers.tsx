"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toggled } from "@/app/_ui/toggled";
import type { YearOverview } from "@/lib/classes/new-year/overview";
import { Tick } from "../tick";

interface Props {
  overview: YearOverview;
  ids: string[];
}

/** Returns a function that lists teachers by name. For a teacher who works alone it gives no text. */
export function useTeacherNames({ teachers }: YearOverview): (ids: string[]) => string {
  const { i18n } = useTranslation("year");
  return (ids) =>
    teachers.length > 1
      ? new Intl.ListFormat(i18n.language).format(
          teachers.flatMap(({ id, name }) => (ids.includes(id) ? name : [])),
        )
      : "";
}

export function TeacherTicks({
  overview,
  ids,
  label,
  onChange,
}: Props & { label: string; onChange: (ids: string[]) => void }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="font-bold wrap-anywhere">{label}</legend>
      <div className="flex max-h-40 flex-wrap gap-x-5 overflow-y-auto px-1">
        {overview.teachers.map(({ id, name }) => (
          <Tick key={id} isOn={ids.includes(id)} onChange={() => onChange(toggled(ids, id))}>
            <bdi className="font-medium">{name}</bdi>
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}
