"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

export function TakeCopyButton({ token }: { token: string }): ReactNode {
  const { t } = useTranslation("sets");
  const router = useRouter();
  const action = useAction();
  const take = async (): Promise<void> => {
    const { id } = await api("POST", `/api/sets/shared/${token}`);
    router.push(`/sets/${id}`);
  };
  return (
    <Form action={action} onSubmit={take} className="flex flex-col gap-2">
      <SubmitButton action={action} look="secondary">
        {t("shared.take")}
      </SubmitButton>
      <Notice tone="problem">{action.problem}</Notice>
    </Form>
  );
}
