"use client";

import { Check } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";
import { LanguageField } from "@/app/_ui/languages/language-field";
import { Notice } from "@/app/_ui/notice";
import { EmptyState } from "@/app/_ui/page-parts";
import { useHydrated } from "@/app/_ui/use-hydrated";
import type { StudentNeeds } from "@/lib/classes/students";
import { ApiError, api } from "@/lib/client/api";
import { SUPPORTS } from "@/lib/engine/rules";
import { canonicalLanguage } from "@/lib/text/language";

function NeedsRow({ student }: { student: StudentNeeds }): ReactNode {
  const { t } = useTranslation(["classes", "common"]);
  const [needs, setNeeds] = useState(student);
  const [outcome, setOutcome] = useState<{ problem?: string }>();
  // Arrow keys change a list's value many times a second, and the last value must arrive last.
  const saving = useRef(Promise.resolve());
  const change = (changed: Partial<StudentNeeds>): void => {
    const next = { ...needs, ...changed };
    setNeeds(next);
    setOutcome(undefined);
    const isHalfTyped = next.homeLanguage && !canonicalLanguage(next.homeLanguage);
    if (isHalfTyped && "homeLanguage" in changed) return;
    const body = {
      support: next.support,
      hasExtraTime: next.hasExtraTime,
      picturesOnly: next.picturesOnly,
      homeLanguage: isHalfTyped ? undefined : next.homeLanguage,
    };
    saving.current = saving.current
      .then(() => api("PATCH", `/api/classes/students/${student.id}`, body))
      .then(
        () => setOutcome({}),
        (error: unknown) =>
          setOutcome({
            problem: error instanceof ApiError && error.code ? error.message : t("common:noConnection"),
          }),
      );
  };
  return (
    <li className="card p-4">
      <fieldset className="grid min-w-0 grid-cols-2 gap-2 text-sm">
        <legend className="mb-1 flex w-full items-center justify-between gap-2">
          <bdi className="text-lg font-black wrap-anywhere">{student.name}</bdi>
          <span role="status" className="flex items-center gap-1 font-bold text-good">
            {outcome && !outcome.problem && (
              <>
                <Check aria-hidden className="size-4" />
                {t("support.saved")}
              </>
            )}
          </span>
        </legend>
        <Field label={t("support.level")}>
          {(control) => (
            <select
              {...control}
              value={needs.support ?? ""}
              onChange={({ target }) =>
                change({ support: SUPPORTS.find((it) => it === target.value) ?? null })
              }
            >
              <option value="">{t("support.notSet")}</option>
              {SUPPORTS.map((support) => (
                <option key={support} value={support}>
                  {t(`support.${support}`)}
                </option>
              ))}
            </select>
          )}
        </Field>
        <LanguageField
          label={t("support.homeLanguage")}
          emptyLabel={t("support.noLanguage")}
          value={needs.homeLanguage ?? ""}
          onChange={(homeLanguage) => change({ homeLanguage })}
        />
        <label className="col-span-full flex min-h-6 items-center gap-2 font-bold">
          <input
            type="checkbox"
            className="size-5 shrink-0"
            checked={needs.picturesOnly}
            onChange={({ target }) => change({ picturesOnly: target.checked })}
          />
          {t("support.picturesOnly")}
        </label>
        <label className="col-span-full flex min-h-7 items-center gap-2">
          <input
            type="checkbox"
            className="size-5 shrink-0"
            checked={needs.hasExtraTime}
            onChange={({ target }) => change({ hasExtraTime: target.checked })}
          />
          {t("support.extraTime")}
        </label>
        {outcome?.problem && (
          <div className="col-span-full flex flex-col gap-2">
            <Notice tone="problem">{outcome.problem}</Notice>
            <Button size="small" onClick={() => change({})}>
              {t("common:fault.retry")}
            </Button>
          </div>
        )}
      </fieldset>
    </li>
  );
}

export function NeedsList({ students }: { students: StudentNeeds[] }): ReactNode {
  const { t } = useTranslation("classes");
  const isHydrated = useHydrated();
  const [isShown, setIsShown] = useState(false);
  if (!isShown) {
    return (
      <EmptyState title={t("support.askTitle")} detail={t("support.askDetail")}>
        <Button look="primary" disabled={!isHydrated} onClick={() => setIsShown(true)}>
          {t("support.show")}
        </Button>
      </EmptyState>
    );
  }
  return (
    <>
      <p className="mb-4">{t("support.explained")}</p>
      <ul className="grid items-start gap-3 md:grid-cols-2 xl:grid-cols-3">
        {students.map((student) => (
          <NeedsRow key={student.id} student={student} />
        ))}
      </ul>
    </>
  );
}
