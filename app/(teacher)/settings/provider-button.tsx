"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/app/_ui/api";
import { Button } from "@/app/_ui/button";
import { OwnerDialog } from "./owner-dialog";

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
  const confirm = async (proof: object): Promise<void> => {
    const { url } = await api<{ url?: string }>(
      isConnected ? "DELETE" : "POST",
      `/api/account/providers/${id}`,
      proof,
    );
    if (url) location.assign(url);
    else router.refresh();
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
