"use client";

import { Smartphone } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

/** For a guest only. It needs the `classes` namespace. */
export function DemoStudentButton({ classId }: { classId: string }): ReactNode {
  const { t } = useTranslation("classes");
  const router = useRouter();
  const action = useAction();
  const open = async (): Promise<void> => {
    await api("POST", "/api/review/demo", { classId });
    router.push("/review");
  };
  return (
    <>
      <Button aria-busy={action.isBusy} onClick={() => action.run(open)}>
        <Smartphone aria-hidden />
        {t("review.demo")}
      </Button>
      <Notice tone="problem">{action.problem}</Notice>
    </>
  );
}
