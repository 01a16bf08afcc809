"use client";

import { useRouter } from "next/navigation";
import { useRef, useState, type ReactNode, type SyntheticEvent } from "react";
import { useTranslation } from "react-i18next";
import { NameField, PasswordField } from "@/app/_ui/account-fields";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

interface Props {
  save: (fields: Record<string, FormDataEntryValue>) => Promise<unknown>;
  submit: string;
  done: string;
  /** For fields that must not stay on the page once they are saved. */
  isCleared?: boolean;
  children: ReactNode;
}

function SavingForm({ save, submit, done, isCleared = false, children }: Props): ReactNode {
  const router = useRouter();
  const action = useAction();
  const [isSaved, setIsSaved] = useState(false);
  const grid = useRef<HTMLDivElement>(null);
  const run = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    await save(fields);
    // Emptied in place, so that the keyboard's focus stays where it is.
    if (isCleared) grid.current?.closest("form")?.reset();
    setIsSaved(true);
    router.refresh();
  };
  const noteEdit = ({ nativeEvent }: SyntheticEvent): void => {
    // A password manager that fills the fields again sends a plain event, which must not hide the confirmation.
    if (nativeEvent instanceof InputEvent) setIsSaved(false);
  };
  return (
    <Form action={action} onSubmit={run} className="flex flex-col gap-4">
      <div ref={grid} className="grid gap-4 sm:grid-cols-2" onInput={noteEdit}>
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
      save={(fields) => api("PATCH", "/api/account", { name: String(fields.name) })}
      submit={t("name.save")}
      done={t("name.saved")}
    >
      <NameField name={name} />
    </SavingForm>
  );
}

export function PasswordForm({ email, hasPassword }: { email: string; hasPassword: boolean }): ReactNode {
  const { t } = useTranslation(["account", "home"]);
  return (
    <SavingForm
      save={(fields) =>
        api("PUT", "/api/account/password", {
          password: fields.password?.toString(),
          newPassword: String(fields.newPassword),
        })
      }
      submit={t("password.save")}
      done={t("password.saved")}
      isCleared
    >
      <input hidden readOnly autoComplete="username" value={email} />
      {hasPassword && <PasswordField label={t("password.current")} />}
      <PasswordField label={t("home:field.newPassword")} name="newPassword" isNew />
    </SavingForm>
  );
}
