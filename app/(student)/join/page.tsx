import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { titled } from "@/app/_ui/titled";
import { typedCode } from "@/lib/auth/codes";
import { getT, requestLocale } from "@/lib/i18n/request";
import { LIMITS } from "@/lib/limits";
import { CodeForm, JoinFrame } from "./join-parts";

export const generateMetadata = titled("play", (t) => t("join.title"));

interface Props {
  searchParams: Promise<{ code?: string | string[]; problem?: string }>;
}

export default async function JoinPage({ searchParams }: Props): Promise<ReactNode> {
  const { code, problem } = await searchParams;
  const typed = typedCode(String(code ?? "")).slice(0, LIMITS.nameLength);
  if (typed) redirect(`/join/${encodeURIComponent(typed)}`);
  const t = await getT("play");
  return (
    <JoinFrame locale={await requestLocale()} title={t("join.title")}>
      <CodeForm problem={code === undefined ? problem : "play:problem.wrongCode"} />
    </JoinFrame>
  );
}
