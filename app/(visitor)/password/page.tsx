import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { titled } from "@/app/_ui/titled";
import type { SignIn } from "@/lib/auth/accounts";
import { canSendMail } from "@/lib/auth/mail";
import { providersLostBy, readLink } from "@/lib/auth/mailed-links";
import { returnPath, withReturnPath } from "@/lib/auth/return-path";
import { wasSealedFor } from "@/lib/auth/seal";
import { accountSettings } from "@/lib/auth/settings";
import { getT, requestLocale } from "@/lib/i18n/request";
import { AccountCard } from "../account-card";
import { AccountForm } from "../account-form";
import { LinkForm } from "../link-form";
import { ResetHelp } from "../reset-help";

export const generateMetadata = titled("home", (t) => t("reset.title"));

interface Props {
  searchParams: Promise<{ token?: unknown; next?: unknown }>;
}

/** What else a reset does, said before the teacher goes through with it. */
async function ResetEffects({ account }: { account: SignIn }): Promise<ReactNode> {
  const [t, lost] = [await getT("home"), await providersLostBy(account)];
  const names = new Intl.ListFormat(await requestLocale()).format(lost);
  return (
    <>
      <p className="text-ink-soft">
        {t("reset.signsOut")} {t("reset.endsLinks")}
      </p>
      <Notice tone="note">{names && t("reset.disconnects", { names })}</Notice>
    </>
  );
}

/** Where a mailed link leads, and where one is asked for. */
export default async function PasswordPage({ searchParams }: Props): Promise<ReactNode> {
  const [t, query] = [await getT("home"), await searchParams];
  const [token, next] = [String(query.token ?? ""), returnPath(query.next)];
  const link = await readLink(token);
  if (link) {
    const purpose = link.account ? "reset" : "signUp";
    return (
      <AccountCard title={t(`${purpose}.title`)}>
        {link.account && <ResetEffects account={link.account} />}
        <AccountForm purpose={purpose} next={next} link={{ token, email: link.email }} />
      </AccountCard>
    );
  }
  // The form below mails only those who have an account.
  if (await wasSealedFor("signUp", token)) redirect(withReturnPath("/sign-up?expired", next));
  return (
    <AccountCard title={t("reset.forgot")}>
      <Notice tone="problem">{token && t("problem.linkExpired")}</Notice>
      {canSendMail() ? <LinkForm purpose="reset" next={next} /> : <ResetHelp />}
      <Link href={withReturnPath("/sign-in", next)} className="link self-center">
        {t("signIn.title")}
      </Link>
      {accountSettings().SIGN_UP !== "closed" && (
        <p className="text-center text-ink-soft">
          {t("signUp.prompt")}{" "}
          <Link href={withReturnPath("/sign-up", next)} className="link">
            {t("signUp.link")}
          </Link>
        </p>
      )}
    </AccountCard>
  );
}
