import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { GapsWarning } from "@/app/_ui/help/gaps-warning";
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
  /** Whether to warn of words without help. A set that is assigned already has its warning in the list. */
  warns?: boolean;
  onAssign: (setId: string, dueOn: string | null) => Promise<void>;
  onClose: () => void;
}

/** As a date field holds it. */
export function isoDay(day: Day | null): string | null {
  return day === null ? null : dateOf(day).toISOString().slice(0, 10);
}

export function AssignDialog({ sets, dueOn, warns, onAssign, onClose }: Props): ReactNode {
  const { t } = useTranslation("classes");
  const action = useAction();
  const [setId, setSetId] = useState(sets[0]?.id ?? "");
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    await onAssign(setId, String(fields.dueOn) || null);
    onClose();
  };
  return (
    <Dialog title={t("assign.title")} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        <Field label={t("assign.set")}>
          {(control) => (
            <select {...control} value={setId} onChange={({ target }) => setSetId(target.value)}>
              {sets.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          )}
        </Field>
        {warns && <GapsWarning key={setId} setId={setId} />}
        <Field label={t("assign.date")} hint={t("assign.dateHint")}>
          {(control) => <input {...control} type="date" name="dueOn" defaultValue={isoDay(dueOn) ?? ""} />}
        </Field>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action}>{t("save")}</SubmitButton>
      </Form>
    </Dialog>
  );
}
