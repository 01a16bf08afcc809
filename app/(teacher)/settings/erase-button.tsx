"use client";

import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { api } from "@/lib/client/api";
import { OwnerDialog, type OwnerProof } from "./owner-dialog";

interface Props {
  of: "student" | "class" | "account";
  name?: string;
  path: `/api/privacy/${"students" | "classes"}/${string}` | "/api/privacy/account";
  size: "small" | "normal";
  hasPassword: boolean;
  /** Null where the database takes no snapshots. */
  snapshotDays: number | null;
  isInDepartment: boolean;
}

export function EraseButton({
  of,
  name,
  path,
  size,
  hasPassword,
  snapshotDays,
  isInDepartment,
}: Props): ReactNode {
  const { t } = useTranslation("account");
  const [isAsking, setIsAsking] = useState(false);
  const erase = async (proof: OwnerProof): Promise<void> => {
    await api("DELETE", path, proof);
    // A full load, so that the Back button finds no erased name in memory.
    location.replace(`${{ student: location.pathname, class: "/settings", account: "/" }[of]}?erased=${of}`);
  };
  const label = t(`${of}.erase`);
  return (
    <>
      <Button
        size={size}
        aria-label={of === "student" ? `${label}: ${name}` : undefined}
        className="text-bad"
        onClick={() => setIsAsking(true)}
      >
        <Trash2 aria-hidden />
        {label}
      </Button>
      {isAsking && (
        <OwnerDialog
          title={t(`${of}.question`, { name })}
          confirm={t("eraseForGood")}
          hasPassword={hasPassword}
          onConfirm={erase}
          onClose={() => setIsAsking(false)}
        >
          {isInDepartment && of !== "student" ? t(`${of}.departmentWarning`) : t(`${of}.warning`)}{" "}
          {t("noUndo")}{" "}
          {snapshotDays === null ? t("copies.backups") : t("copies.snapshots", { days: snapshotDays })}
        </OwnerDialog>
      )}
    </>
  );
}
