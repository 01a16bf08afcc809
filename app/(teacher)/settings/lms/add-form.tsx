"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import { LIMITS } from "@/lib/limits";

export function AddForm({ isFirst }: { isFirst: boolean }): ReactNode {
  const { t } = useTranslation("lms");
  const [router, action] = [useRouter(), useAction()];
  const add = async ({ name }: Record<string, FormDataEntryValue>): Promise<void> => {
    await api("POST", "/api/lms", { name: String(name) });
    router.refresh();
  };
  return (
    <Form action={action} onSubmit={add} className="flex flex-col gap-3">
      <Field label={t("setUp.name")} hint={t("setUp.nameHint")}>
        {(control) => (
          <div className="flex max-w-lg gap-2 max-sm:flex-col">
            <input {...control} name="name" dir="auto" required maxLength={LIMITS.nameLength} />
            <SubmitButton action={action} look={isFirst ? "primary" : "secondary"} className="shrink-0">
              {t("setUp.begin")}
            </SubmitButton>
          </div>
        )}
      </Field>
      <Notice tone="problem">{action.problem}</Notice>
    </Form>
  );
}
