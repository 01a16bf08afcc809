"use client";

import { ChartNoAxesColumn, Copy, Lock, Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { Notice } from "@/app/_ui/notice";
import type { Author } from "@/lib/access/shared-sets";
import { api } from "@/lib/client/api";
import type { StoredSet } from "@/lib/sets/sets";
import { authorText } from "../shelf/author-text";
import { BatchWarning } from "../shelf/batch-warning";
import { useBatch } from "../shelf/use-batch";
import { TitleDialog } from "../title-dialog";
import type { Editor } from "./use-editor";

interface Props {
  editor: Editor;
  set: StoredSet;
  author: Author;
}

/** Tells a member of a department whom their changes reach. */
export function SharingNote({ editor, set, author }: Props): ReactNode {
  const { t } = useTranslation(["shelf", "sets"]);
  const router = useRouter();
  const batch = useBatch(() => {
    // An admin can no longer open a colleague's set once it is private.
    if (!author.isSelf && author.name) router.replace("/sets");
  });
  const [isCopying, setIsCopying] = useState(false);
  const { id, isShared } = set;
  const { title } = editor.editedSet.details;
  const Icon = isShared ? Users : Lock;
  const toggle = isShared ? "unshare" : "share";
  const copy = async (newTitle: string): Promise<{ id: string }> => {
    await editor.autosave.save();
    return api("POST", `/api/sets/${id}/copy`, { title: newTitle });
  };
  return (
    <div
      className={`flex flex-wrap items-center gap-2 rounded-xl px-4 py-2 ${isShared ? "bg-gold-wash" : "bg-paper-deep"}`}
    >
      <p className="flex min-w-0 grow basis-80 items-start gap-2 wrap-anywhere">
        <Icon aria-hidden className="mt-0.5 size-5 shrink-0" />
        <span className="min-w-0">
          <b>{t(isShared ? "editor.shared" : "editor.private")}</b> {isShared && authorText(t, author)}
        </span>
      </p>
      {isShared && (
        <>
          <Button size="small" onClick={() => setIsCopying(true)}>
            <Copy aria-hidden />
            {t("editor.takeCopy")}
          </Button>
          <ButtonLink size="small" href={`/sets/${id}/department`}>
            <ChartNoAxesColumn aria-hidden />
            {t("report.link")}
          </ButtonLink>
        </>
      )}
      {author.mayManage && (
        <Button
          size="small"
          aria-busy={batch.action.isBusy}
          onClick={() => batch.start({ target: { ids: [id] }, step: { kind: toggle }, title })}
        >
          {t(`step.${toggle}`)}
        </Button>
      )}
      <Notice tone="problem">{batch.action.problem}</Notice>
      <BatchWarning batch={batch} />
      {isCopying && (
        <TitleDialog
          heading={t("editor.takeCopy")}
          detail={t("copyDetail")}
          title={t("sets:copy.newTitle", { title })}
          confirm={t("sets:copy.confirm")}
          create={copy}
          onClose={() => setIsCopying(false)}
        />
      )}
    </div>
  );
}
