import type { TFunction } from "i18next";
import { ofAccount } from "@/lib/access/account-rows";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";
import { publicUrl } from "@/lib/public-url";
import { checkEmail, createAccount, setPassword, type SignIn } from "./accounts";
import { sendMail, type Mail } from "./mail";
import { providers } from "./providers";
import { withReturnPath } from "./return-path";
import { seal, unseal } from "./seal";
import { signUpRefusal } from "./sign-up";
import { rationed, takeBack } from "./throttle";

const LINK_SECONDS = 3600;

interface Asked {
  email: string;
  purpose: "reset" | "signUp";
  /** The page to go on to once the password is chosen. */
  next?: string;
}

/** Null for a reset of an account that does not exist. */
async function mailFor({ email, purpose, next }: Asked, t: TFunction<"home">): Promise<Mail | null> {
  const account = await db().teacher.findUnique({ where: { email } });
  if (!account && purpose === "reset") return null;
  const kind = account ? "reset" : "signUp";
  const token = account
    ? await seal("reset", { id: account.id, epoch: account.signInEpoch }, LINK_SECONDS)
    : await seal("signUp", { email }, LINK_SECONDS);
  // The link never uses the request's Host header, because an attacker could set that to their own site.
  const link = withReturnPath(`${publicUrl()}/password?token=${token}`, next);
  const text = [t(`mail.${kind}.text`), link, t("mail.ignore")].join("\n\n");
  return { to: email, subject: t(`mail.${kind}.subject`), text };
}

/**
 * Mails a link for choosing a password, either to reset an account or to sign up. Nothing is stored: a reset link
 * holds the account's epoch, and works only once because setting the password raises that.
 */
export async function mailLink(asked: Asked, address: string, t: TFunction<"home">): Promise<void> {
  const email = checkEmail(asked.email);
  const refusal = asked.purpose === "signUp" && signUpRefusal(email, true);
  if (refusal) throw new Problem(`home:problem.${refusal}`, {}, 403);
  const tries = await rationed([
    { key: `mail to ${email}`, most: 3 },
    { key: `mail from ${address}`, most: 60 },
  ]);
  try {
    await sendMail(await mailFor({ ...asked, email }, t));
  } catch (error) {
    // A mail that failed does not count against the limit, so the teacher can retry as soon as the mail server
    // works.
    await takeBack(tries);
    throw error;
  }
}

/** Null once the link has expired or been used. Reading does not use it up, since mail scanners open links. */
export async function readLink(token: string): Promise<{ email: string; account: SignIn | null } | null> {
  const reset = await unseal("reset", token);
  if (reset) {
    const found = await db().teacher.findUnique({ where: { id: reset.id, signInEpoch: reset.epoch } });
    return found?.email ? { email: found.email, account: reset } : null;
  }
  const email = (await unseal("signUp", token))?.email;
  if (!email || signUpRefusal(email, true) || (await db().teacher.count({ where: { email } }))) return null;
  return { email, account: null };
}

/** The names of the providers that a reset of this account will disconnect. */
export async function providersLostBy({ id }: SignIn): Promise<string[]> {
  const connected = await db().identity.findMany({ where: ofAccount(id) });
  return providers()
    .filter(({ issuer }) => connected.some((identity) => identity.issuer === issuer))
    .map(({ name }) => name);
}

export async function redeemLink(input: { token: string; name: string; password: string }): Promise<SignIn> {
  const { name, password } = input;
  const link = await readLink(input.token);
  if (link && !link.account)
    return createAccount({ name, email: link.email, password }, { isEmailProven: true });
  const signIn =
    link?.account &&
    (await setPassword({ id: link.account.id, signInEpoch: link.account.epoch }, password, "mail"));
  if (!signIn) throw new Problem("home:problem.linkExpired", {}, 410);
  return signIn;
}
