"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EmailField, NameField, PasswordField } from "@/app/_ui/account-fields";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { FIRST_PAGE } from "@/lib/auth/return-path";
import { api } from "@/lib/client/api";

interface Props {
  purpose: "signIn" | "signUp" | "reset";
  next?: string;
  /** The mailed link that led here, and the address that it went to. */
  link?: { token: string; email: string };
}

export function AccountForm({ purpose, next = FIRST_PAGE, link }: Props): ReactNode {
  const { t } = useTranslation("home");
  const router = useRouter();
  const action = useAction();
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const login = { email: String(fields.email), password: String(fields.password) };
    const name = fields.name?.toString();
    if (link) await api("POST", "/api/account/password", { name, ...login, token: link.token });
    else if (purpose === "signUp") await api("POST", "/api/account", { name: name ?? "", ...login });
    else await api("POST", "/api/session", login);
    router.replace(next);
    router.refresh();
  };
  return (
    <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
      {purpose === "signUp" && <NameField />}
      <EmailField fixed={link?.email} />
      <PasswordField
        label={t(purpose === "reset" ? "field.newPassword" : "field.password")}
        isNew={purpose !== "signIn"}
      />
      <Notice tone="problem">{action.problem}</Notice>
      <SubmitButton action={action}>{t(`${purpose}.submit`)}</SubmitButton>
    </Form>
  );
}
