"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { forgetAllDrafts } from "@/app/_ui/drafts/draft-storage";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

async function signOut(): Promise<void> {
  await api("DELETE", "/api/session");
  forgetAllDrafts();
  // A full load, so that the Back button finds none of the teacher's pages in memory.
  location.replace(location.origin);
}

export function SignOutButton(): ReactNode {
  const { t } = useTranslation("common");
  const action = useAction();
  return (
    <Form action={action} onSubmit={signOut} className="flex items-center gap-2">
      <Notice tone="problem">{action.problem}</Notice>
      <SubmitButton action={action} look="quiet" size="small">
        {t("signOut")}
      </SubmitButton>
    </Form>
  );
}
