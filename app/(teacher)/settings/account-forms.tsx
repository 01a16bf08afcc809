"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { NameField, PasswordField } from "@/app/_ui/account-fields";
import { api } from "@/app/_ui/api";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";

interface Props {
  save: (fields: object) => Promise<unknown>;
  submit: string;
  done: string;
  children: ReactNode;
}

function SavingForm({ save, submit, done, children }: Props): ReactNode {
  const router = useRouter();
  const action = useAction();
  const [isSaved, setIsSaved] = useState(false);
  const run = async (fields: object): Promise<void> => {
    await save(fields);
    setIsSaved(true);
    router.refresh();
  };
  return (
    <Form action={action} onSubmit={run} className="flex flex-col gap-4">
      <div className="grid gap-4 sm:grid-cols-2" onInput={() => setIsSaved(false)}>
        {children}
      </div>
      <Notice tone="problem">{action.problem}</Notice>
      <Notice tone="done">{isSaved && !action.problem && done}</Notice>
      <SubmitButton action={action} look="secondary" className="self-start">
        {submit}
      </SubmitButton>
    </Form>
  );
}

export function NameForm({ name }: { name: string }): ReactNode {
  const { t } = useTranslation("account");
  return (
    <SavingForm
      save={(fields) => api("PATCH", "/api/account", fields)}
      submit={t("name.save")}
      done={t("name.saved")}
    >
      <NameField name={name} />
    </SavingForm>
  );
}

export function PasswordForm({ email, hasPassword }: { email: string; hasPassword: boolean }): ReactNode {
  const { t } = useTranslation(["account", "home"]);
  // New fields, so that no password stays on the page.
  const [changes, setChanges] = useState(0);
  const save = async (fields: object): Promise<void> => {
    await api("PUT", "/api/account/password", fields);
    setChanges(changes + 1);
  };
  return (
    <SavingForm save={save} submit={t("password.save")} done={t("password.saved")}>
      <input hidden readOnly autoComplete="username" value={email} />
      {hasPassword && <PasswordField key={`old ${changes}`} label={t("password.current")} />}
      <PasswordField key={changes} label={t("home:field.newPassword")} name="newPassword" isNew />
    </SavingForm>
  );
}
