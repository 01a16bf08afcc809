"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

/** For a set that has just been archived while it has a link. */
export function LinkStillWorks({ setId }: { setId: string }): ReactNode {
  const { t } = useTranslation("sets");
  const router = useRouter();
  const action = useAction();
  const [isStopped, setIsStopped] = useState(false);
  const stop = async (): Promise<void> => {
    await api("DELETE", `/api/sets/${setId}/share`);
    setIsStopped(true);
    router.refresh();
  };
  if (isStopped) return null;
  return (
    <>
      <Notice tone="problem">{action.problem}</Notice>
      <Notice tone="note">
        <span className="me-3">{t("list.stillShared")}</span>
        <Button size="small" onClick={() => action.run(stop)}>
          {t("share.stop")}
        </Button>
      </Notice>
    </>
  );
}
