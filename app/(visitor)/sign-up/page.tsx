import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { titled } from "@/app/_ui/titled";
import { canSendMail } from "@/lib/auth/mail";
import { returnPath, withReturnPath } from "@/lib/auth/return-path";
import { accountSettings } from "@/lib/auth/settings";
import { getT, requestLocale } from "@/lib/i18n/request";
import { AccountCard } from "../account-card";
import { AccountForm } from "../account-form";
import { KeptNotice } from "../kept-notice";
import { LinkForm } from "../link-form";
import { ProviderLinks } from "../provider-links";

export const generateMetadata = titled("home", (t) => t("signUp.title"));

interface Props {
  searchParams: Promise<{ next?: unknown; expired?: unknown }>;
}

export default async function SignUpPage({ searchParams }: Props): Promise<ReactNode> {
  const t = await getT("home");
  const query = await searchParams;
  const next = returnPath(query.next);
  const rule = accountSettings().SIGN_UP;
  // Single addresses on the list are no visitor's business.
  const domains = Array.isArray(rule) ? rule.filter((admitted) => !admitted.includes("@")) : [];
  const listed = new Intl.ListFormat(await requestLocale(), { type: "disjunction" }).format(domains);
  return (
    <AccountCard title={t("signUp.title")}>
      {rule !== "closed" && query.expired !== undefined && (
        <Notice tone="problem">{t("problem.linkExpired")}</Notice>
      )}
      {rule === "closed" && <Notice tone="note">{t("problem.closed")}</Notice>}
      {rule !== "closed" && <KeptNotice />}
      {listed && <p>{t("signUp.domains", { domains: listed })}</p>}
      {rule !== "closed" && <ProviderLinks next={next} />}
      {rule === "open" && <AccountForm purpose="signUp" next={next} />}
      {Array.isArray(rule) && canSendMail() && <LinkForm purpose="signUp" next={next} />}
      <p className="text-center text-ink-soft">
        {t("signIn.prompt")}{" "}
        <Link href={withReturnPath("/sign-in", next)} className="link">
          {t("signIn.title")}
        </Link>
      </p>
    </AccountCard>
  );
}
