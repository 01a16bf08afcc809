"use client";

import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { LIMITS } from "@/lib/limits";
import type { BatchStep } from "@/lib/sets/shelf/batch-schema";
import type { Row } from "@/lib/sets/shelf/choice";
import { isWithin, type Folder } from "@/lib/sets/shelf/folders";

interface Props {
  rows: Row[];
  /** The folders that there are. Any other name makes a new one. */
  folders: Folder[];
  onMove: (step: BatchStep) => Promise<void>;
  onClose: () => void;
}

interface NameProps {
  label: string;
  hint: string;
  value: string;
  known: (string | undefined)[];
  onChange: (value: string) => void;
}

function NameField({ label, hint, value, known, onChange }: NameProps): ReactNode {
  const listId = useId();
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <>
          <input
            {...control}
            dir="auto"
            autoComplete="off"
            list={listId}
            maxLength={LIMITS.nameLength}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
          <datalist id={listId}>
            {[...new Set(known)].map((name) => name && <option key={name} value={name} />)}
          </datalist>
        </>
      )}
    </Field>
  );
}

/** The innermost folder that holds all the rows. */
function commonFolder(rows: Row[]): Folder {
  const first = rows[0]?.folder ?? [];
  return first.filter((_, depth) => rows.every(({ folder }) => isWithin(folder, first.slice(0, depth + 1))));
}

export function MoveDialog({ rows, folders, onMove, onClose }: Props): ReactNode {
  const { t } = useTranslation("shelf");
  const action = useAction();
  const [year, setYear] = useState(commonFolder(rows)[0] ?? "");
  const [unit, setUnit] = useState(commonFolder(rows)[1] ?? "");
  // A folder moves whole, and so moving one is also how it is renamed.
  const keepsUnits = rows.some((row) => "setCount" in row) && commonFolder(rows).length < 2;
  const submit = async (): Promise<void> => {
    await onMove({ kind: "move", folder: [year, unit], keepsUnits: keepsUnits && !unit.trim() });
    onClose();
  };
  return (
    <Dialog title={t("step.move")} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        <NameField
          label={t("move.year")}
          hint={t("move.yearHint")}
          value={year}
          known={folders.map(([name]) => name)}
          onChange={setYear}
        />
        <NameField
          label={t("move.unit")}
          hint={t(keepsUnits ? "move.keepsUnits" : "move.unitHint")}
          value={unit}
          known={folders.filter(([name]) => name === year.trim()).map(([, name]) => name)}
          onChange={setUnit}
        />
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action}>
          {t(year.trim() || unit.trim() ? "move.confirm" : "move.out")}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
