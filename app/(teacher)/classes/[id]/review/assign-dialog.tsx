import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { GapsWarning } from "@/app/_ui/help/gaps-warning";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { groupedBy } from "@/lib/grouped-by";
import { dateOf, type Day } from "@/lib/review/days";
import { byName } from "@/lib/sets/shelf/folders";
import { isFoundBy } from "@/lib/sets/shelf/picker";

export interface SetChoice {
  id: string;
  title: string;
  /** Its folder, and its author if that is a colleague. */
  origin?: string;
}

const SETS_WITHOUT_SEARCH = 12;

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
  const { t } = useTranslation(["classes", "sets"]);
  const action = useAction();
  const [chosenId, setChosenId] = useState<string>();
  const [search, setSearch] = useState("");
  const found = sets.filter((set) => isFoundBy(search, set));
  const setId = (found.find(({ id }) => id === chosenId) ?? found[0])?.id ?? "";
  const groups = [...groupedBy(found, ({ origin = "" }) => origin)].sort(([a], [b]) => byName(a, b));
  const options = (choices: SetChoice[]): ReactNode =>
    choices.map(({ id, title }) => (
      <option key={id} value={id}>
        {title}
      </option>
    ));
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    await onAssign(setId, String(fields.dueOn) || null);
    onClose();
  };
  return (
    <Dialog title={t("assign.title")} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        {sets.length > SETS_WITHOUT_SEARCH && (
          <Field label={t("sets:filter.query")}>
            {(control) => (
              <input
                {...control}
                type="search"
                dir="auto"
                value={search}
                onChange={({ target }) => setSearch(target.value)}
                onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
              />
            )}
          </Field>
        )}
        <Field label={t("assign.set")} hint={setId ? undefined : t("sets:list.noMatch")}>
          {(control) => (
            <select {...control} value={setId} onChange={({ target }) => setChosenId(target.value)}>
              {groups.map(([origin, choices]) =>
                origin ? (
                  <optgroup key={origin} label={origin}>
                    {options(choices.toSorted((a, b) => byName(a.title, b.title)))}
                  </optgroup>
                ) : (
                  options(choices)
                ),
              )}
            </select>
          )}
        </Field>
        {warns && setId && <GapsWarning key={setId} setId={setId} />}
        <Field label={t("assign.date")} hint={t("assign.dateHint")}>
          {(control) => <input {...control} type="date" name="dueOn" defaultValue={isoDay(dueOn) ?? ""} />}
        </Field>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action} disabled={!setId}>
          {t("save")}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
