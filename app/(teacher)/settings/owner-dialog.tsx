"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PasswordField } from "@/app/_ui/account-fields";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";

/** An account with no password sends none. */
export interface OwnerProof {
  password?: string;
}

interface Props {
  title: string;
  /** The button's label, which names the step. */
  confirm: string;
  look?: "primary" | "danger";
  hasPassword: boolean;
  onConfirm: (proof: OwnerProof) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a step that only the account's owner may take, and for their password. */
export function OwnerDialog({
  title,
  confirm,
  look = "danger",
  hasPassword,
  onConfirm,
  onClose,
  children,
}: Props): ReactNode {
  const { t } = useTranslation(["account", "common"]);
  const action = useAction();
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    await onConfirm({ password: fields.password?.toString() });
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
        <p>{children}</p>
        {hasPassword && <PasswordField label={t("password.yours")} />}
        <Notice tone="problem">{action.problem}</Notice>
        <div className="flex flex-wrap justify-end gap-3">
          <Button onClick={onClose}>{t("common:cancel")}</Button>
          <SubmitButton action={action} look={look}>
            {confirm}
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
