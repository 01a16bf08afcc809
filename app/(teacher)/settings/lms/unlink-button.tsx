"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

export function UnlinkButton({ id }: { id: string }): ReactNode {
  const { t } = useTranslation("lms");
  const [router, action] = [useRouter(), useAction()];
  const unlink = async (): Promise<void> => {
    await api("DELETE", `/api/lms/${id}/link`);
    router.refresh();
  };
  return (
    <>
      <p className="flex flex-wrap items-center justify-between gap-2 font-bold">
        {t("link.isLinked")}
        <Button size="small" onClick={() => action.run(unlink)}>
          {t("link.undo")}
        </Button>
      </p>
      <Notice tone="problem">{action.problem}</Notice>
    </>
  );
}
