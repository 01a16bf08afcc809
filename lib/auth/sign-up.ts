import { Problem } from "@/lib/problem";
import { createAccount, type NewAccount, type SignIn } from "./accounts";
import { accountSettings } from "./settings";
import { rationed } from "./throttle";

/** Enough for a whole staff room at once. */
const SIGN_UPS_PER_ADDRESS = 100;

/** Why this address may not have a new account, if it may not. A domain does not stand for its subdomains. */
export function signUpRefusal(
  email: string,
  isProven: boolean,
): "closed" | "notAdmitted" | "unproven" | null {
  const rule = accountSettings().SIGN_UP;
  if (rule === "open") return null;
  if (rule === "closed") return "closed";
  if (!rule.includes(email) && !rule.includes(email.slice(email.indexOf("@") + 1))) return "notAdmitted";
  return isProven ? null : "unproven";
}

/** With an address that was only typed, which is enough where anyone may sign up. */
export async function signUp(account: NewAccount, address: string): Promise<SignIn> {
  const refusal = signUpRefusal(account.email, false);
  if (refusal) throw new Problem(`home:problem.${refusal}`, {}, 403);
  await rationed([{ key: `sign-up ${address}`, most: SIGN_UPS_PER_ADDRESS }]);
  return createAccount(account);
}
