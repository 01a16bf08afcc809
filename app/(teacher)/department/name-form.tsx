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

/** Starts a department, or renames the one whose `name` is given. */
export function NameForm({ name, onSaved }: { name?: string; onSaved?: () => void }): ReactNode {
  const { t } = useTranslation("department");
  const router = useRouter();
  const action = useAction();
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const body = { name: String(fields.name) };
    await (name ? api("PATCH", "/api/department", body) : api("POST", "/api/department", body));
    router.refresh();
    onSaved?.();
  };
  return (
    <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
      <Field label={t("name")} hint={name ? undefined : t("start.private")}>
        {(control) => (
          <input {...control} name="name" dir="auto" defaultValue={name} autoComplete="off" required />
        )}
      </Field>
      <Notice tone="problem">{action.problem}</Notice>
      <SubmitButton action={action}>{t(name ? "save" : "start.submit")}</SubmitButton>
    </Form>
  );
}

export function RenameButton({ name }: { name: string }): ReactNode {
  const { t } = useTranslation("department");
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>
        <Pencil aria-hidden />
        {t("rename")}
      </Button>
      {isOpen && (
        <Dialog title={t("rename")} onClose={close}>
          <NameForm name={name} onSaved={close} />
        </Dialog>
      )}
    </>
  );
}
