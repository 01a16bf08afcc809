"use client";

import { ArrowLeftRight } from "lucide-react";
import { memo, useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { WordText } from "@/app/_ui/word-text";
import type { Languages } from "@/lib/words/import/sheet";
import type { Choices, Understood } from "./understand";

const SHOWN = 100;
const TEXT_FIELDS = [
  "term",
  "translation",
  "definition",
  "reading",
  "partOfSpeech",
  "example",
  "emoji",
  "related",
  "alternatives",
] as const;

interface Props {
  understood: Understood;
  languages: Languages;
  choices: Choices;
  onChoices: (choices: Choices) => void;
}

function Preview({ understood, languages, choices, onChoices }: Props): ReactNode {
  const { t } = useTranslation(["sets", "import"]);
  const titleId = useId();
  const { words, problems, headers, unused, unreadable } = understood;
  const columns = TEXT_FIELDS.filter((field) => words.some((word) => word[field]?.length));
  const hasHeadings = headers.length > 0 || problems.some(({ code }) => code === "heading");
  const notes = [
    ...headers.map((text) => t("new.header", { text })),
    ...unused.map((text) => t("new.unused", { text })),
    ...problems.map(({ row, code, values }) =>
      t("new.line", { row, message: t(`import:row.${code}`, { ...values }) }),
    ),
  ];
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <h2 id={titleId} aria-live="polite" className="font-bold">
        {words.length > 0 ? t("new.understood", { count: words.length }) : t("new.preview")}
      </h2>
      <div
        role="group"
        aria-labelledby={titleId}
        tabIndex={0}
        className="flex max-h-96 flex-col gap-2 overflow-auto rounded-xl bg-paper p-3 lg:h-60"
      >
        <Notice tone="problem">
          {unreadable && t(`import:unreadable.${unreadable.reason}`, { ...unreadable.values })}
        </Notice>
        {notes.length > 0 && (
          <Notice tone="note">
            <ul className="text-sm">
              {notes.slice(0, SHOWN).map((note, index) => (
                <li key={index}>{note}</li>
              ))}
              {notes.length > SHOWN && <li>{t("new.moreNotes", { count: notes.length - SHOWN })}</li>}
            </ul>
          </Notice>
        )}
        {words.length > 0 ? (
          <table className="w-full">
            <thead className="text-sm text-ink-soft">
              <tr>
                {columns.map((field) => (
                  <th key={field} className="pe-3 text-start">
                    {t(`column.${field}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {words.slice(0, SHOWN).map((word, index) => (
                <tr key={index} className="border-t border-line">
                  {columns.map((field) => (
                    <td key={field} className="py-0.5 pe-3 wrap-anywhere first:font-bold">
                      <WordText
                        language={
                          field === "translation" ? languages.translationLanguage : languages.language
                        }
                      >
                        {[word[field]].flat().join("; ")}
                      </WordText>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          <p className="m-auto text-center text-ink-soft">{t("new.nothingYet")}</p>
        )}
        {words.length > SHOWN && (
          <p className="text-ink-soft">{t("moreWords", { count: words.length - SHOWN })}</p>
        )}
      </div>
      <div className="flex min-h-9 flex-wrap items-center gap-x-4 gap-y-1">
        {(columns.length > 1 || choices.isSwapped) && (
          <Button size="small" onClick={() => onChoices({ ...choices, isSwapped: !choices.isSwapped })}>
            <ArrowLeftRight aria-hidden />
            {t("new.swap")}
          </Button>
        )}
        {(hasHeadings || choices.keepsHeadings) && (
          <label className="flex items-center gap-2 text-sm font-bold">
            <input
              type="checkbox"
              className="size-5"
              checked={choices.keepsHeadings}
              onChange={({ target }) => onChoices({ ...choices, keepsHeadings: target.checked })}
            />
            {t("new.keepHeadings")}
          </label>
        )}
      </div>
    </div>
  );
}

export const WordsPreview = memo(Preview);
