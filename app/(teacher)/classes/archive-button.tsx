"use client";

import { Archive, ArchiveRestore } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

export function ArchiveButton({ id, isArchived }: { id: string; isArchived: boolean }): ReactNode {
  const { t } = useTranslation("classes");
  const router = useRouter();
  const action = useAction();
  const toggle = async (): Promise<void> => {
    await api("PATCH", `/api/classes/${id}`, { isArchived: !isArchived });
    router.refresh();
  };
  return (
    <>
      <Button aria-busy={action.isBusy} onClick={() => action.run(toggle)}>
        {isArchived ? <ArchiveRestore aria-hidden /> : <Archive aria-hidden />}
        {t(isArchived ? "restore" : "archive")}
      </Button>
      <Notice tone="problem">{action.problem}</Notice>
    </>
  );
}
