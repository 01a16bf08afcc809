"use client";

import { RefreshCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { api } from "@/lib/client/api";

export function LmsButtons({ classId }: { classId: string }): ReactNode {
  const { t } = useTranslation("lms");
  const [router, action, isHydrated] = [useRouter(), useAction(), useHydrated()];
  const [isAsking, setIsAsking] = useState(false);
  const send = async (method: "POST" | "DELETE"): Promise<void> => {
    await api(method, `/api/lms/classes/${classId}`);
    router.refresh();
  };
  return (
    <>
      <Notice tone="problem">{action.problem}</Notice>
      <div className="flex flex-wrap justify-between gap-2">
        <Button
          disabled={!isHydrated}
          aria-busy={action.isBusy}
          onClick={() => action.run(() => send("POST"))}
        >
          <RefreshCw aria-hidden className={action.isBusy ? "animate-spin" : ""} />
          {t("status.update")}
        </Button>
        <Button look="quiet" onClick={() => setIsAsking(true)}>
          {t("status.disconnect")}
        </Button>
      </div>
      {isAsking && (
        <ConfirmDialog
          title={t("status.disconnect")}
          confirm={t("status.disconnect")}
          onConfirm={() => send("DELETE")}
          onClose={() => setIsAsking(false)}
        >
          {t("status.disconnectWarning")}
        </ConfirmDialog>
      )}
    </>
  );
}
