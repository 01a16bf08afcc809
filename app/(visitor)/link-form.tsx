"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EmailField } from "@/app/_ui/account-fields";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

/** Asks for a link by e-mail. */
export function LinkForm({ purpose, next }: { purpose: "reset" | "signUp"; next?: string }): ReactNode {
  const { t } = useTranslation("home");
  const action = useAction();
  const [isSent, setIsSent] = useState(false);
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    setIsSent(false);
    await api("POST", "/api/account/links", { email: String(fields.email), purpose, next });
    setIsSent(true);
  };
  return (
    <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
      <EmailField />
      <Notice tone="problem">{action.problem}</Notice>
      <Notice tone="done">{isSent && !action.problem && t(`${purpose}.sent`)}</Notice>
      <SubmitButton action={action}>{t("mail.send")}</SubmitButton>
    </Form>
  );
}
