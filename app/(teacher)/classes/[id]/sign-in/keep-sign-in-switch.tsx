"use client";

import { useRouter } from "next/navigation";
import { useId, useOptimistic, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { api } from "@/lib/client/api";

export function KeepSignInSwitch({ classId, isOn }: { classId: string; isOn: boolean }): ReactNode {
  const { t } = useTranslation("homework");
  const [router, action, isHydrated, riskId] = [useRouter(), useAction(), useHydrated(), useId()];
  const [isShownOn, showOn] = useOptimistic(isOn);
  const change = (keepsSignIn: boolean): void =>
    action.run(async () => {
      showOn(keepsSignIn);
      await api("PUT", `/api/review/classes/${classId}/sign-in`, { keepsSignIn });
      router.refresh();
    });
  return (
    <>
      <label className="flex min-h-11 items-center gap-3 font-bold">
        <input
          type="checkbox"
          className="size-6 shrink-0"
          checked={isShownOn}
          disabled={!isHydrated}
          aria-describedby={riskId}
          onChange={({ target }) => change(target.checked)}
        />
        {t("keep.label")}
      </label>
      <p id={riskId} className="rounded-xl bg-gold-wash px-3 py-2 text-sm font-semibold">
        {t("keep.risk")}
      </p>
      <Notice tone="problem">{action.problem}</Notice>
    </>
  );
}
