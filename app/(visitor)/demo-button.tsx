"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

export function DemoButton(): ReactNode {
  const { t } = useTranslation("home");
  const router = useRouter();
  const action = useAction();
  const start = async (): Promise<void> => {
    const { id } = await api("POST", "/api/demo");
    router.push(`/screen/${id}`);
  };
  return (
    <Form action={action} onSubmit={start} className="flex flex-col gap-3">
      <SubmitButton action={action} size="large">
        {!action.isBusy && <Play aria-hidden className="fill-current" />}
        {t("demo.play")}
      </SubmitButton>
      <Notice tone="problem">{action.problem}</Notice>
    </Form>
  );
}
