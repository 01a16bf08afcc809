"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import { importInParts } from "@/lib/sets/import-in-parts";
import type { Editor } from "./use-editor";

/** For a set that was deleted, or made private by its author, while it was being edited here. */
export function KeepOwnVersion({ editor }: { editor: Editor }): ReactNode {
  const { t } = useTranslation("shelf");
  const router = useRouter();
  const action = useAction();
  const keep = async (): Promise<void> => {
    const { details, entries } = editor.editedSet;
    const { sets } = await importInParts(
      { into: "new", set: { ...details, entries: entries.filter(({ term }) => term) } },
      (part) => api("POST", "/api/sets/import", part),
    );
    router.replace(`/sets/${sets[0]?.id ?? ""}`);
  };
  return (
    <Notice tone="problem">
      <span className="me-3">{action.problem ?? t("editor.gone")}</span>
      <Button size="small" className="text-ink" aria-busy={action.isBusy} onClick={() => action.run(keep)}>
        {t("editor.keepOwn")}
      </Button>
    </Notice>
  );
}
