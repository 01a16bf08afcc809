"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import type { SetSummary } from "@/lib/sets/sets";
import { searchKey } from "@/lib/text/search";

export const NO_FILTER = { query: "", language: "", topic: "", cefr: "" };
type Filter = typeof NO_FILTER;
type Names = Record<string, string>;

export function passes(set: SetSummary, { query, language, topic, cefr }: Filter, languages: Names): boolean {
  const tags = [set.language, set.translationLanguage];
  const text = searchKey([set.title, set.topic, set.cefr, ...tags.map((tag) => languages[tag])].join(" "));
  return (
    (!language || tags.includes(language)) &&
    (!topic || set.topic === topic) &&
    (!cefr || set.cefr === cefr) &&
    searchKey(query)
      .split(/\s+/)
      .every((word) => text.includes(word))
  );
}

interface Props {
  sets: SetSummary[];
  languages: Names;
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function SetFilters({ sets, languages, filter, onChange }: Props): ReactNode {
  const { t } = useTranslation("sets");
  const choice = (
    name: "language" | "topic" | "cefr",
    values: (string | null)[],
    names?: Names,
  ): ReactNode => {
    // The chosen value stays on offer after its last set has gone, or it could not be seen to be in force.
    const options = [...new Set([...values, filter[name]])]
      .flatMap((value) => (value ? { value, label: names?.[value] ?? value } : []))
      .sort((a, b) => (searchKey(a.label) < searchKey(b.label) ? -1 : 1));
    return (
      <Field label={t(`filter.${name}`)}>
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
    <div role="search" className="grid grid-cols-3 gap-3 md:grid-cols-5">
      <Field label={t("filter.query")} className="col-span-3 md:col-span-2">
        {(control) => (
          <input
            {...control}
            type="search"
            dir="auto"
            value={filter.query}
            onChange={({ target }) => onChange({ ...filter, query: target.value })}
          />
        )}
      </Field>
      {choice("language", Object.keys(languages), languages)}
      {choice(
        "topic",
        sets.map(({ topic }) => topic),
      )}
      {choice(
        "cefr",
        sets.map(({ cefr }) => cefr),
      )}
    </div>
  );
}
