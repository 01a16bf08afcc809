"use client";

import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { canonicalLanguage } from "@/lib/text/language";
import { Field } from "../field";
import { useHydrated } from "../use-hydrated";
import { COMMON, MOST_TAUGHT } from "./listed-languages";
import { useLanguageName } from "./use-language-name";

const OTHER = "*";

interface Props {
  label: string;
  /** What the empty choice means. */
  emptyLabel: string;
  isRequired?: boolean;
  value: string;
  onChange: (tag: string) => void;
}

/** Common languages by name, and any other by its BCP 47 tag. */
export function LanguageField({ label, emptyLabel, isRequired, value, onChange }: Props): ReactNode {
  const { t, i18n } = useTranslation("sets");
  const locale = i18n.language;
  const nameOf = useLanguageName();
  // The options are rendered only in the browser, because the server may sort the names differently.
  const isHydrated = useHydrated();
  const [first] = useState(value);
  const [isOther, setIsOther] = useState(false);
  const listed = isOther ? "" : value;
  const groups = useMemo(() => {
    const named = (tags: string[]): { tag: string; name: string }[] =>
      tags.map((tag) => ({ tag, name: nameOf(tag) })).sort((a, b) => a.name.localeCompare(b.name, locale));
    const own = [...new Set([first, listed])].filter(
      (tag) => tag && ![...MOST_TAUGHT, ...COMMON].includes(tag),
    );
    return { mostTaught: named([...MOST_TAUGHT, ...own]), more: named(COMMON) };
  }, [first, listed, locale, nameOf]);
  const tag = canonicalLanguage(value);
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Field label={label}>
        {(control) => (
          <select
            {...control}
            required={isRequired}
            value={isOther ? OTHER : value}
            onChange={({ target }) => {
              setIsOther(target.value === OTHER);
              onChange(target.value === OTHER ? "" : target.value);
            }}
          >
            <option value="">{emptyLabel}</option>
            {isHydrated &&
              (["mostTaught", "more"] as const).map((group) => (
                <optgroup key={group} label={t(`language.${group}`)}>
                  {groups[group].map(({ tag, name }) => (
                    <option key={tag} value={tag}>
                      {name}
                    </option>
                  ))}
                </optgroup>
              ))}
            <option value={OTHER}>{t("language.other")}</option>
          </select>
        )}
      </Field>
      {isOther && (
        <Field
          label={t("language.code")}
          hint={tag && nameOf(tag) !== tag ? nameOf(tag) : t("language.codeHint")}
        >
          {(control) => (
            <input
              {...control}
              required
              dir="ltr"
              autoCapitalize="none"
              spellCheck={false}
              value={value}
              onChange={({ target }) => onChange(target.value)}
            />
          )}
        </Field>
      )}
    </div>
  );
}
