"use client";

import { Download, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/app/_ui/api";
import { Button } from "@/app/_ui/button";
import { buttonClass } from "@/app/_ui/button-class";
import { OwnerDialog } from "./owner-dialog";

interface Props {
  of: "student" | "class" | "account";
  id?: string;
  name?: string;
  hasPassword: boolean;
}

export function DataButtons({ of, id, name, hasPassword }: Props): ReactNode {
  const { t } = useTranslation("account");
  const router = useRouter();
  const [isAsking, setIsAsking] = useState(false);
  const path = `/api/privacy/${{ student: `students/${id}`, class: `classes/${id}`, account: "account" }[of]}`;
  const erase = async (proof: object): Promise<void> => {
    await api("DELETE", path, proof);
    // A full load, so that the Back button finds no erased name in memory.
    if (of === "student") router.refresh();
    else location.replace(of === "class" ? "/settings" : "/");
  };
  const size = of === "student" ? "small" : "normal";
  const [download, remove] = [t(`${of}.download`), t(`${of}.erase`)];
  const about = (label: string): string | undefined => (of === "student" ? `${label}: ${name}` : undefined);
  return (
    <>
      <a href={path} download aria-label={about(download)} className={buttonClass({ size })}>
        <Download aria-hidden />
        {download}
      </a>
      <Button size={size} aria-label={about(remove)} className="text-bad" onClick={() => setIsAsking(true)}>
        <Trash2 aria-hidden />
        {remove}
      </Button>
      {isAsking && (
        <OwnerDialog
          title={t(`${of}.question`, { name })}
          confirm={t("eraseForGood")}
          hasPassword={hasPassword}
          onConfirm={erase}
          onClose={() => setIsAsking(false)}
        >
          {t(`${of}.warning`)} {t("noUndo")}
        </OwnerDialog>
      )}
    </>
  );
}
