import type { TFunction } from "i18next";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";
import { publicUrl } from "@/lib/public-url";
import { checkEmail, createAccount, setPassword, type SignIn } from "./accounts";
import { sendMail } from "./mail";
import { seal, unseal } from "./seal";
import { signUpRefusal } from "./sign-up";
import { rationed } from "./throttle";

const LINK_SECONDS = 3600;

/**
 * Mails a link to choose a password: a new one if the address has an account, or else a first one if that was
 * asked for. Nothing is stored: a link names the account's epoch, which using it moves on.
 */
export async function mailLink(
  asked: { email: string; purpose: "reset" | "signUp" },
  address: string,
  t: TFunction<"home">,
): Promise<void> {
  const email = checkEmail(asked.email);
  const refusal = asked.purpose === "signUp" && signUpRefusal(email, true);
  if (refusal) throw new Problem(`home:problem.${refusal}`, {}, 403);
  await rationed([
    { key: `mail to ${email}`, most: 3 },
    { key: `mail from ${address}`, most: 60 },
  ]);
  const account = await db().teacher.findUnique({ where: { email } });
  if (!account && asked.purpose === "reset") return sendMail(null);
  const kind = account ? "reset" : "signUp";
  const token = account
    ? await seal("reset", { id: account.id, epoch: account.signInEpoch }, LINK_SECONDS)
    : await seal("signUp", { email }, LINK_SECONDS);
  // Never the request's own host, which whoever asks for the link can choose.
  const link = `${publicUrl()}/password?token=${token}`;
  const text = [t(`mail.${kind}.text`), link, t("mail.ignore")].join("\n\n");
  await sendMail({ to: email, subject: t(`mail.${kind}.subject`), text });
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
