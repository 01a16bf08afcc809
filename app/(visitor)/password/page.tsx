import Link from "next/link";
import type { ReactNode } from "react";
import { Notice } from "@/app/_ui/notice";
import { titled } from "@/app/_ui/titled";
import { canSendMail } from "@/lib/auth/mail";
import { readLink } from "@/lib/auth/mailed-links";
import { getT } from "@/lib/i18n/request";
import { AccountCard } from "../account-card";
import { AccountForm } from "../account-form";
import { LinkForm } from "../link-form";
import { ResetHelp } from "../reset-help";

export const generateMetadata = titled("home", (t) => t("reset.title"));

interface Props {
  searchParams: Promise<{ token?: unknown }>;
}

/** Where a mailed link leads, and where one is asked for. */
export default async function PasswordPage({ searchParams }: Props): Promise<ReactNode> {
  const t = await getT("home");
  const token = String((await searchParams).token ?? "");
  const link = await readLink(token);
  if (link) {
    const purpose = link.account ? "reset" : "signUp";
    return (
      <AccountCard title={t(`${purpose}.title`)}>
        <AccountForm purpose={purpose} link={{ token, email: link.email }} />
      </AccountCard>
    );
  }
  return (
    <AccountCard title={t("reset.forgot")}>
      <Notice tone="problem">{token && t("problem.linkExpired")}</Notice>
      {canSendMail() ? <LinkForm purpose="reset" /> : <ResetHelp />}
      <Link href="/sign-in" className="link self-center">
        {t("signIn.title")}
      </Link>
    </AccountCard>
  );
}
