import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { dateOf, type Day } from "@/lib/review/days";

export interface SetChoice {
  id: string;
  title: string;
}

interface Props {
  sets: SetChoice[];
  dueOn: Day | null;
  onAssign: (setId: string, dueOn: string | null) => Promise<void>;
  onClose: () => void;
}

/** As a date field holds it. */
export function isoDay(day: Day | null): string | null {
  return day === null ? null : dateOf(day).toISOString().slice(0, 10);
}

export function AssignDialog({ sets, dueOn, onAssign, onClose }: Props): ReactNode {
  const { t } = useTranslation("classes");
  const action = useAction();
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    await onAssign(String(fields.setId), String(fields.dueOn) || null);
    onClose();
  };
  return (
    <Dialog title={t("assign.title")} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        <Field label={t("assign.set")}>
          {(control) => (
            <select {...control} name="setId">
              {sets.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label={t("assign.date")} hint={t("assign.dateHint")}>
          {(control) => <input {...control} type="date" name="dueOn" defaultValue={isoDay(dueOn) ?? ""} />}
        </Field>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action}>{t("save")}</SubmitButton>
      </Form>
    </Dialog>
  );
}
