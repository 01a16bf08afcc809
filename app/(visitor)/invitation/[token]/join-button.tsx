"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

/** It names the account, because a staff room's computer may be signed in as someone else. */
export function JoinButton({ token, name }: { token: string; name: string }): ReactNode {
  const { t } = useTranslation("department");
  const router = useRouter();
  const action = useAction();
  const join = async (): Promise<void> => {
    await api("POST", `/api/invitations/${token}`);
    router.replace("/department");
    router.refresh();
  };
  return (
    <Form action={action} onSubmit={join} className="flex flex-col gap-4">
      <Notice tone="problem">{action.problem}</Notice>
      <SubmitButton action={action}>{t("invitation.join", { name })}</SubmitButton>
    </Form>
  );
}
