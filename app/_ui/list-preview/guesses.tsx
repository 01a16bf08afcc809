"use client";

import { ArrowLeftRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { swapRoles } from "@/lib/import/columns/roles";
import { ENCODINGS, type Encoding } from "@/lib/import/files/encodings";
import type { Preview } from "@/lib/import/preview";
import { SEPARATORS } from "@/lib/import/text/separators";
import { Button } from "../button";
import { Field } from "../field";
import type { List } from "./use-list";

const SEPARATOR_NAMES = Object.keys(SEPARATORS) as (keyof typeof SEPARATORS)[];
const OTHER = "other";

function SeparatorField({
  separator,
  onChange,
}: {
  separator: string;
  onChange: (to: string) => void;
}): ReactNode {
  const { t } = useTranslation("import");
  const [wantsOther, setWantsOther] = useState(false);
  const named = wantsOther ? undefined : SEPARATOR_NAMES.find((name) => SEPARATORS[name] === separator);
  return (
    <>
      <Field label={t("guess.separator")}>
        {(control) => (
          <select
            {...control}
            value={named ?? OTHER}
            onChange={({ target }) => {
              const name = SEPARATOR_NAMES.find((it) => it === target.value);
              setWantsOther(!name);
              if (name) onChange(SEPARATORS[name]);
            }}
          >
            {SEPARATOR_NAMES.map((name) => (
              <option key={name} value={name}>
                {t(`separator.${name}`)}
              </option>
            ))}
            <option value={OTHER}>{t("separator.other")}</option>
          </select>
        )}
      </Field>
      {!named && (
        <Field label={t("guess.ownSeparator")} className="w-36">
          {(control) => (
            <input
              {...control}
              dir="ltr"
              maxLength={20}
              value={separator}
              onChange={({ target }) => {
                setWantsOther(true);
                onChange(target.value);
              }}
            />
          )}
        </Field>
      )}
    </>
  );
}

/** What was guessed about the source, each with a way to change it. */
export function Guesses({ list, preview }: { list: List; preview: Preview }): ReactNode {
  const { t } = useTranslation("import");
  const { encoding, separator, sheet, hasHeader } = { ...preview, hasHeader: undefined, ...list.choices };
  const roles = list.layout?.roles ?? [];
  return (
    <div className="flex flex-wrap items-end gap-x-4 gap-y-2 text-sm">
      {encoding && (
        <Field label={t("guess.encoding")}>
          {(control) => (
            <select
              {...control}
              value={encoding}
              onChange={({ target }) => list.choose({ encoding: target.value as Encoding })}
            >
              {ENCODINGS.map((name) => (
                <option key={name} value={name}>
                  {t(`encoding.${name}`)}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      {separator !== undefined && (
        <SeparatorField separator={separator} onChange={(to) => list.choose({ separator: to })} />
      )}
      {preview.sheets.length > 1 && (
        <Field label={t(`guess.sheet.${preview.format}`)} className="max-w-72">
          {(control) => (
            <select
              {...control}
              value={sheet}
              onChange={({ target }) =>
                list.choose({ sheet: target.value === "all" ? "all" : Number(target.value) })
              }
            >
              <option value="all">{t("guess.allSheets")}</option>
              {preview.sheets.map(({ name, rowCount, firstRow }, index) => (
                <option key={index} value={index}>
                  {name
                    ? t("guess.namedSheet", { name, count: rowCount })
                    : t("guess.unnamedSheet", { firstRow, count: rowCount })}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      {swapRoles(roles).some((role, column) => role !== roles[column]) && (
        <Button onClick={list.swap}>
          <ArrowLeftRight aria-hidden />
          {t(`guess.swap.${list.purpose}`)}
        </Button>
      )}
      {preview.format !== "anki" && sheet !== "all" && (
        <label className="flex min-h-11 items-center gap-2 font-bold">
          <input
            type="checkbox"
            className="size-5"
            checked={hasHeader ?? preview.layout.rows.some(({ aside }) => aside === "header")}
            onChange={({ target }) => list.choose({ hasHeader: target.checked })}
          />
          {t("guess.header")}
        </label>
      )}
    </div>
  );
}
