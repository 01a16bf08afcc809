import type { ReactNode } from "react";
import { getT, requestLocale } from "@/lib/i18n/request";

export async function TranslationNote({ className }: { className: string }): Promise<ReactNode> {
  if ((await requestLocale()) === "en") return null;
  const t = await getT("home");
  return <p className={`text-sm text-ink-soft ${className}`}>{t("modelTranslated")}</p>;
}
