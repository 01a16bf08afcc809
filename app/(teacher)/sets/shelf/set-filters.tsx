"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import { LIMITS } from "@/lib/limits";
import { byName } from "@/lib/sets/shelf/folders";
import type { Shelf } from "@/lib/sets/shelf/shelf";
import { WHOSE, type ShelfFilter } from "@/lib/sets/shelf/view";

interface Props {
  choices: Shelf["choices"];
  isInDepartment: boolean;
  filter: ShelfFilter;
  onChange: (filter: ShelfFilter) => void;
}

export function SetFilters({ choices, isInDepartment, filter, onChange }: Props): ReactNode {
  const { t } = useTranslation(["sets", "shelf"]);
  const choice = (
    name: Exclude<keyof ShelfFilter, "query">,
    values: readonly string[],
    names?: Record<string, string>,
  ): ReactNode => {
    // The chosen value stays on offer after its last set has gone, or it could not be seen to be in force.
    const options = [...new Set([...values, filter[name]])]
      .flatMap((value) => (value ? { value, label: names?.[value] ?? value } : []))
      .sort((a, b) => byName(a.label, b.label));
    return (
      <Field label={t(name === "whose" ? "shelf:whose.label" : `filter.${name}`)}>
        {(control) => (
          <select
            {...control}
            value={filter[name]}
            onChange={({ target }) => onChange({ ...filter, [name]: target.value })}
          >
            <option value="">{t("filter.all")}</option>
            {options.map(({ value, label }) => (
              <option key={value} value={value} dir="auto">
                {label}
              </option>
            ))}
          </select>
        )}
      </Field>
    );
  };
  return (
    <div
      role="search"
      className={`grid gap-3 ${isInDepartment ? "grid-cols-2 md:grid-cols-6" : "grid-cols-3 md:grid-cols-5"}`}
    >
      <Field label={t("filter.query")} className="col-span-full md:col-span-2">
        {(control) => (
          <input
            {...control}
            type="search"
            dir="auto"
            maxLength={LIMITS.nameLength}
            placeholder={t("shelf:searchHint")}
            value={filter.query}
            onChange={({ target }) => onChange({ ...filter, query: target.value })}
          />
        )}
      </Field>
      {isInDepartment &&
        choice("whose", WHOSE, { own: t("shelf:whose.own"), shared: t("shelf:whose.shared") })}
      {choice("language", Object.keys(choices.languages), choices.languages)}
      {choice("topic", choices.topics)}
      {choice("cefr", choices.levels)}
    </div>
  );
}
