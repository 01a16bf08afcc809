"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { toggled } from "@/app/_ui/toggled";
import { useAction } from "@/app/_ui/use-action";
import type { BatchStep } from "@/lib/sets/shelf/batch-schema";

export interface ClassChoice {
  id: string;
  name: string;
}

interface Props {
  classes: ClassChoice[];
  onAssign: (step: BatchStep) => Promise<void>;
  onClose: () => void;
}

export function HomeworkDialog({ classes, onAssign, onClose }: Props): ReactNode {
  const { t } = useTranslation("shelf");
  const action = useAction();
  const [classIds, setClassIds] = useState(classes.length === 1 ? classes.map(({ id }) => id) : []);
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    await onAssign({ kind: "assign", classIds, dueOn: String(fields.dueOn) || null });
    onClose();
  };
  return (
    <Dialog title={t("step.assign")} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        <fieldset className="grid min-w-0 gap-x-4 sm:grid-cols-2">
          <legend className="mb-1 font-bold">{t("assign.classes")}</legend>
          {classes.map(({ id, name }) => (
            <label key={id} className="flex min-h-10 items-center gap-2 wrap-anywhere">
              <input
                type="checkbox"
                className="size-5 shrink-0"
                checked={classIds.includes(id)}
                onChange={() => setClassIds(toggled(classIds, id))}
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </fieldset>
        <Field label={t("assign.date")}>{(control) => <input {...control} type="date" name="dueOn" />}</Field>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action}>{t("assign.confirm")}</SubmitButton>
      </Form>
    </Dialog>
  );
}
