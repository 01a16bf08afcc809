"use client";

import { Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

interface Props {
  title: string;
  label: string;
  name: string;
  /** Where to send the new name. */
  path: `/api/classes/${string}` | `/api/classes/students/${string}`;
  onClose: () => void;
}

export function RenameDialog({ title, label, name, path, onClose }: Props): ReactNode {
  const { t } = useTranslation("classes");
  const router = useRouter();
  const action = useAction();
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    await api("PATCH", path, { name: String(fields.name) });
    router.refresh();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        <Field label={label}>
          {(control) => (
            <input {...control} name="name" dir="auto" defaultValue={name} autoComplete="off" required />
          )}
        </Field>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action}>{t("save")}</SubmitButton>
      </Form>
    </Dialog>
  );
}

export function RenameClassButton({ id, name }: { id: string; name: string }): ReactNode {
  const { t } = useTranslation("classes");
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>
        <Pencil aria-hidden />
        {t("renameClass")}
      </Button>
      {isOpen && (
        <RenameDialog
          title={t("renameClass")}
          label={t("className")}
          name={name}
          path={`/api/classes/${id}`}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
