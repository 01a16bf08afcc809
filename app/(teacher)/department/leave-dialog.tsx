"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { memberLabel } from "@/app/(teacher)/member-label";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { ApiError, api } from "@/lib/client/api";
import type { Member } from "@/lib/departments/members";
import type { Staff } from "./staff";

/** The choice, beside the colleagues' ids, that takes a class along. */
const ALONG = "along";

interface Props extends Staff {
  leaver: Member;
  onClose: () => void;
}

/** For leaving, for removing a colleague, and for the last member to close the department. */
export function LeaveDialog({ members, classes, accountId, leaver, onClose }: Props): ReactNode {
  const [{ t }, { t: common }] = [useTranslation("department"), useTranslation("common")];
  const router = useRouter();
  const action = useAction();
  const [choices, setChoices] = useState<Record<string, string>>({});
  const others = members.filter(({ id }) => id !== leaver.id);
  const step = leaver.id !== accountId ? "remove" : others.length > 0 ? "leave" : "close";
  const title = t(`${step}.title`, { name: leaver.name });
  if (step === "leave" && !others.some(({ isAdmin }) => isAdmin)) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Notice tone="note">{t("problem.lastAdmin")}</Notice>
      </Dialog>
    );
  }

  const alone =
    step === "close" ? [] : classes.filter(({ teachers }) => teachers.every((id) => id === leaver.id));
  const submit = async (): Promise<void> => {
    const handovers = alone.map(({ id }) => ({ classId: id, to: choices[id] ?? "" }));
    try {
      if (step === "remove") await api("DELETE", `/api/department/members/${leaver.id}`, { handovers });
      else {
        await api("DELETE", "/api/department/membership", {
          handovers: handovers.map(({ classId, to }) => ({ classId, to: to === ALONG ? null : to })),
        });
      }
    } catch (error) {
      // A refusal may mean that the classes or the members have changed since the page was read.
      if (error instanceof ApiError && error.code) router.refresh();
      throw error;
    }
    // A full load, so that the Back button finds none of the department's pages in memory.
    if (step !== "remove") return location.replace(`${location.origin}/classes`);
    router.refresh();
    onClose();
  };
  const choice = (label: string, ids: string[]): ReactNode => {
    const [first = "", ...rest] = ids.map((id) => choices[id] ?? "");
    return (
      <Field key={ids.join()} label={label} className="wrap-anywhere">
        {(control) => (
          <select
            {...control}
            required={ids.length === 1}
            value={rest.every((it) => it === first) ? first : ""}
            onChange={({ target }) =>
              setChoices({ ...choices, ...Object.fromEntries(ids.map((id) => [id, target.value])) })
            }
          >
            <option value="">{t("handover.choose")}</option>
            {others.map((member) => (
              <option key={member.id} value={member.id}>
                {memberLabel(member, members)}
              </option>
            ))}
            {step === "leave" && <option value={ALONG}>{t("handover.along")}</option>}
          </select>
        )}
      </Field>
    );
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        <p>{t(`${step}.detail`)}</p>
        {alone.length > 0 && (
          <fieldset className="flex min-w-0 flex-col gap-3">
            <legend className="mb-2 text-lg font-black">{t("handover.title")}</legend>
            {alone.length > 2 &&
              choice(
                t("handover.all"),
                alone.map(({ id }) => id),
              )}
            {alone.map(({ id, name, isArchived }) =>
              choice(isArchived ? `${name} (${t("classes.archived")})` : name, [id]),
            )}
          </fieldset>
        )}
        <Notice tone="problem">{action.problem}</Notice>
        <div className="flex flex-wrap justify-end gap-3">
          <Button onClick={onClose}>{common("cancel")}</Button>
          <SubmitButton action={action} look="danger">
            {t(`${step}.action`)}
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
