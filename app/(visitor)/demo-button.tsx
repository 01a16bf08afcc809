"use client";

import { LoaderCircle, Play } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";

/** A plain form, so that it works before any script has loaded. Scripts add only the spinner and a safe retry. */
export function DemoButton(): ReactNode {
  const { t } = useTranslation("home");
  const router = useRouter();
  const action = useAction();
  const wasRefused = useSearchParams().get("demo") === "refused" && !action.isBusy;
  const start = async (): Promise<void> => {
    const { id } = (await api("POST", "/api/demo")) as { id: string };
    router.push(`/screen/${id}`);
  };
  return (
    <form
      action="/api/demo"
      method="post"
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        action.run(start);
      }}
    >
      <Button type="submit" look="primary" size="large" aria-busy={action.isBusy}>
        {action.isBusy ? (
          <LoaderCircle aria-hidden className="animate-spin" />
        ) : (
          <Play aria-hidden className="fill-current" />
        )}
        {t("demo.play")}
      </Button>
      <Notice tone="problem">{action.problem ?? (wasRefused && t("problem.tooOften"))}</Notice>
    </form>
  );
}
