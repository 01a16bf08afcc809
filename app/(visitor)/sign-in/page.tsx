import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { ProviderRefusalNotice } from "@/app/_ui/provider-refusal";
import { titled } from "@/app/_ui/titled";
import { canSendMail } from "@/lib/auth/mail";
import { returnPath, withReturnPath } from "@/lib/auth/return-path";
import { accountSettings } from "@/lib/auth/settings";
import { getT } from "@/lib/i18n/request";
import { AccountCard } from "../account-card";
import { AccountForm } from "../account-form";
import { KeptNotice } from "../kept-notice";
import { ProviderLinks } from "../provider-links";
import { ResetHelp } from "../reset-help";

export const generateMetadata = titled("home", (t) => t("signIn.title"));

interface Props {
  searchParams: Promise<{ next?: unknown; error?: unknown }>;
}

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const t = await getT("home");
  const query = await searchParams;
  const next = returnPath(query.next);
  return (
    <AccountCard title={t("signIn.title")}>
      <ProviderRefusalNotice error={query.error} />
      <KeptNotice />
      <ProviderLinks next={next} />
      <AccountForm purpose="signIn" next={next} />
      {canSendMail() ? (
        <Link href={withReturnPath("/password", next)} className="link self-center">
          {t("reset.forgot")}
        </Link>
      ) : (
        <details>
          <summary className="link mx-auto w-fit cursor-pointer">{t("reset.forgot")}</summary>
          <ResetHelp />
        </details>
      )}
      <p className="text-center text-ink-soft">
        {t("signUp.prompt")}{" "}
        {accountSettings().SIGN_UP === "closed" ? (
          t("signUp.askForOne")
        ) : (
          <Link href={withReturnPath("/sign-up", next)} className="link">
            {t("signUp.link")}
          </Link>
        )}
      </p>
    </AccountCard>
  );
}
