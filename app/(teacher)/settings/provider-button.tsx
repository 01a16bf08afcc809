"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { api } from "@/lib/client/api";
import { OwnerDialog, type OwnerProof } from "./owner-dialog";

interface Props {
  id: string;
  name: string;
  isConnected: boolean;
  hasPassword: boolean;
}

export function ProviderButton({ id, name, isConnected, hasPassword }: Props): ReactNode {
  const { t } = useTranslation("account");
  const router = useRouter();
  const [isAsking, setIsAsking] = useState(false);
  const step = isConnected ? "disconnect" : "connect";
  const confirm = async (proof: OwnerProof): Promise<void> => {
    if (isConnected) {
      await api("DELETE", `/api/account/providers/${id}`, proof);
      router.refresh();
    } else location.assign((await api("POST", `/api/account/providers/${id}`, proof)).url);
  };
  const label = t(`providers.${step}.action`);
  return (
    <>
      <Button size="small" aria-label={`${label}: ${name}`} onClick={() => setIsAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <OwnerDialog
          title={name}
          confirm={label}
          look="primary"
          hasPassword={hasPassword}
          onConfirm={confirm}
          onClose={() => setIsAsking(false)}
        >
          {t(`providers.${step}.detail`, { name })}
        </OwnerDialog>
      )}
    </>
  );
}
