"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";

const KEYS = [
  "next",
  "edit",
  "press",
  "select",
  "clipboard",
  "undo",
  "fill",
  "insert",
  "delete",
  "move",
  "end",
  "find",
  "leave",
] as const;

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("sets");
  return (
    <Dialog title={t("keys.title")} onClose={onClose}>
      <dl className="grid grid-cols-[2fr_3fr] gap-x-4 gap-y-1.5">
        {KEYS.map((name) => (
          <div key={name} className="contents">
            <dt className="font-extrabold">{t(`keys.${name}.keys`)}</dt>
            <dd>{t(`keys.${name}.does`)}</dd>
          </div>
        ))}
      </dl>
      <p className="text-ink-soft">{t("keys.mac")}</p>
    </Dialog>
  );
}
