"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import { LanguageField } from "@/app/_ui/languages/language-field";
import { CEFR_LEVELS, type SetDetails } from "@/lib/sets/set-details";

type Languages = Pick<SetDetails, "language" | "translationLanguage">;

/** The form's own fields hold the text, so what is typed before the page's scripts have run is kept. */
export function readDetails(fields: Record<string, FormDataEntryValue>, languages: Languages): SetDetails {
  const { title, topic, cefr } = fields;
  return { ...languages, title: String(title), topic: String(topic), cefr: String(cefr) || null };
}

interface Props {
  start?: SetDetails;
  languages: Languages;
  onLanguages: (change: Partial<Languages>) => void;
}

/** Five cells for the caller's grid. */
export function DetailsFields({ start, languages, onLanguages }: Props): ReactNode {
  const { t } = useTranslation("sets");
  return (
    <>
      <Field label={t("detail.title")} className="col-span-full">
        {(control) => (
          <input {...control} name="title" dir="auto" defaultValue={start?.title} autoFocus required />
        )}
      </Field>
      <LanguageField
        label={t("detail.language")}
        emptyLabel={t("language.choose")}
        isRequired
        value={languages.language}
        onChange={(language) => onLanguages({ language })}
      />
      <LanguageField
        label={t("detail.translationLanguage")}
        emptyLabel={t("language.none")}
        value={languages.translationLanguage}
        onChange={(translationLanguage) => onLanguages({ translationLanguage })}
      />
      <Field label={t("detail.topic")}>
        {(control) => (
          <input
            {...control}
            name="topic"
            dir="auto"
            defaultValue={start?.topic}
            placeholder={t("optional")}
          />
        )}
      </Field>
      <Field label={t("detail.cefr")}>
        {(control) => (
          <select {...control} name="cefr" defaultValue={start?.cefr ?? ""}>
            <option value="">{t("anyLevel")}</option>
            {CEFR_LEVELS.map((level) => (
              <option key={level}>{level}</option>
            ))}
          </select>
        )}
      </Field>
    </>
  );
}
