"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import { usePolling } from "../parts/use-polling";

/** Shows the page afresh once a teacher has linked one more class than `known`. */
export function UntilLinked({ known }: { known: number }): ReactNode {
  const router = useRouter();
  usePolling(async () => {
    if ((await api("GET", "/api/review/school")).classCount > known) router.refresh();
  });
  return null;
}

export function LeaveAccountButton(): ReactNode {
  const { t } = useTranslation("common");
  const action = useAction();
  const leave = async (): Promise<void> => {
    await api("DELETE", "/api/review/session");
    location.replace("/review");
  };
  return (
    <div className="mt-auto flex flex-col gap-2">
      <Notice tone="problem">{action.problem}</Notice>
      <Button look="quiet" onClick={() => action.run(leave)}>
        {t("signOut")}
      </Button>
    </div>
  );
}
