"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Notice } from "./notice";
import { useAction } from "./use-action";

interface Props {
  title: string;
  /** The label of the confirming button, which should name the action. */
  confirm: string;
  onConfirm: () => Promise<void> | void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a step that cannot be undone. It stays open, with the reason, if the step fails. */
export function ConfirmDialog({ title, confirm, onConfirm, onClose, children }: Props): ReactNode {
  const { t } = useTranslation("common");
  const action = useAction();
  const go = async (): Promise<void> => {
    await onConfirm();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Notice tone="problem">{action.problem}</Notice>
      <div className="flex flex-wrap justify-end gap-3">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button look="danger" disabled={action.isBusy} onClick={() => action.run(go)}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
