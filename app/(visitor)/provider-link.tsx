"use client";

import { LoaderCircle } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { buttonClass } from "@/app/_ui/button-class";
import { Notice } from "@/app/_ui/notice";

/** Longer than the server waits for a provider, so it is the provider's own page that is not coming. */
const PATIENCE_MS = 15_000;

/** A browser shows the old page until the new one answers, so this one says what it is waiting for. */
export function ProviderLink({ name, href }: { name: string; href: string }): ReactNode {
  const { t } = useTranslation("home");
  const [stage, setStage] = useState<"ready" | "waiting" | "late">("ready");
  useEffect(() => {
    const timer = stage === "waiting" ? setTimeout(() => setStage("late"), PATIENCE_MS) : undefined;
    // The Back button may bring this page back as it was left.
    const reset = (): void => setStage("ready");
    addEventListener("pagehide", reset);
    return () => {
      clearTimeout(timer);
      removeEventListener("pagehide", reset);
    };
  }, [stage]);
  return (
    <>
      <a
        href={href}
        className={buttonClass({})}
        onClick={({ ctrlKey, metaKey, shiftKey }) => {
          if (!ctrlKey && !metaKey && !shiftKey) setStage("waiting");
        }}
      >
        {stage === "waiting" && <LoaderCircle aria-hidden className="animate-spin" />}
        {t("signIn.with", { name })}
      </a>
      <Notice tone="note">{stage === "waiting" && t("signIn.waitingFor", { name })}</Notice>
      <Notice tone="problem">{stage === "late" && t("problem.providerFailed")}</Notice>
    </>
  );
}
