"use client";

import { RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

export function PlayAgainButton({ gameId }: { gameId: string }): ReactNode {
  const { t } = useTranslation("games");
  const router = useRouter();
  const action = useAction();
  const playAgain = async (): Promise<void> => {
    const { id } = await api("POST", `/api/games/${gameId}/again`);
    router.push(`/screen/${id}`);
  };
  return (
    <Form action={action} onSubmit={playAgain} className="flex flex-wrap items-center gap-2">
      <Notice tone="problem">{action.problem}</Notice>
      <SubmitButton action={action} look="secondary">
        <RotateCcw aria-hidden />
        {t("list.playAgain")}
      </SubmitButton>
    </Form>
  );
}
