"use client";

import Link from "next/link";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/app/_ui/api";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { LIMITS } from "@/lib/limits";
import { nextPath } from "./next-path";

export function AccountForm({ purpose }: { purpose: "signIn" | "signUp" }): ReactNode {
  const { t } = useTranslation("home");
  const router = useRouter();
  const action = useAction();
  const next = nextPath(useSearchParams().get("next"));
  const isNew = purpose === "signUp";
  const submit = async (fields: object): Promise<void> => {
    await api("POST", isNew ? "/api/account" : "/api/session", fields);
    router.replace(next ?? "/games");
    router.refresh();
  };
  return (
    <Form action={action} onSubmit={submit} className="card mx-auto mt-6 flex max-w-md flex-col gap-4 p-7">
      <h1 className="text-3xl font-black">{t(`${purpose}.title`)}</h1>
      {isNew && (
        <Field label={t("field.name")}>
          {(control) => <input {...control} name="name" dir="auto" autoComplete="name" required />}
        </Field>
      )}
      <Field label={t("field.email")}>
        {(control) => (
          <input {...control} name="email" type="email" dir="ltr" autoComplete="username" required />
        )}
      </Field>
      <Field
        label={t("field.password")}
        hint={isNew ? t("field.passwordHint", { min: LIMITS.shortestPassword }) : undefined}
      >
        {(control) => (
          <input
            {...control}
            name="password"
            type="password"
            autoComplete={isNew ? "new-password" : "current-password"}
            required
          />
        )}
      </Field>
      <Notice tone="problem">{action.problem}</Notice>
      <SubmitButton action={action}>{t(`${purpose}.submit`)}</SubmitButton>
      <p className="text-center text-ink-soft">
        {t(isNew ? "signIn.prompt" : "signUp.prompt")}{" "}
        <Link href={{ pathname: isNew ? "/sign-in" : "/sign-up", query: next && { next } }} className="link">
          {t(isNew ? "signIn.title" : "signUp.link")}
        </Link>
      </p>
    </Form>
  );
}
