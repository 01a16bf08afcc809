"use client";

import { Check, CircleAlert, CloudOff, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { WEIGHTS } from "@/lib/sets/editor/findings";
import type { Editor } from "./use-editor";

const ICONS = {
  saved: Check,
  saving: LoaderCircle,
  offline: CloudOff,
  refused: CircleAlert,
  conflict: CircleAlert,
};

export function SaveStatus({ editor, isUploading }: { editor: Editor; isUploading: boolean }): ReactNode {
  const { t } = useTranslation("sets");
  const status = isUploading && editor.status === "saved" ? "saving" : editor.status;
  const count = editor.findings.filter((row) => row.some(({ kind }) => WEIGHTS[kind] === "unsaved")).length;
  const isPartial = status === "saved" && count > 0;
  const isWell = !isPartial && (status === "saved" || status === "saving");
  const Icon = isPartial ? CircleAlert : ICONS[status];
  const key = status === "offline" && !editor.isKept ? "offlineNotKept" : status;
  return (
    <p role="status" className={`flex items-center gap-1 font-bold ${isWell ? "text-ink-soft" : "text-bad"}`}>
      <Icon aria-hidden className={`size-4 shrink-0 ${status === "saving" ? "animate-spin" : ""}`} />
      {isPartial ? t("save.partly", { count }) : t(`save.${key}`)}
    </p>
  );
}
