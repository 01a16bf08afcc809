"use client";

import { RefreshCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { api } from "@/lib/client/api";

interface Props {
  classId: string;
  studentId: string;
  name: string;
  /** What else a new card does, where students can link a school account. */
  note?: string;
}

/** Ends on the new card, ready to print. */
export function ReplaceCardButton({ classId, studentId, name, note }: Props): ReactNode {
  const { t } = useTranslation("classes");
  const router = useRouter();
  const [isAsking, setIsAsking] = useState(false);
  const replace = async (): Promise<void> => {
    await api("POST", `/api/review/students/${studentId}/code`);
    router.push(`/classes/${classId}/cards?student=${studentId}&private`);
    // That may be this very page.
    router.refresh();
  };
  return (
    <>
      <Button
        look="quiet"
        size="small"
        aria-label={t("cards.replaceOf", { name })}
        onClick={() => setIsAsking(true)}
      >
        <RefreshCw aria-hidden />
        {t("cards.replace")}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t("cards.replaceOf", { name })}
          confirm={t("cards.replace")}
          onConfirm={replace}
          onClose={() => setIsAsking(false)}
        >
          {t("cards.replaceDetail")} {note}
        </ConfirmDialog>
      )}
    </>
  );
}
