import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { AllTablesSupport } from "../menu/support-choice";

export function SupportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <Dialog title={t("menu.support")} onClose={onClose}>
      <AllTablesSupport />
    </Dialog>
  );
}
