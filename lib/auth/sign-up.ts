import { Problem } from "@/lib/problem";
import { createAccount, type NewAccount, type SignIn } from "./accounts";
import { accountSettings } from "./settings";
import { rationed } from "./throttle";

/** The limit is enough for a whole staff room signing up at once. */
const SIGN_UPS_PER_ADDRESS = 100;

/**
 * Returns the reason why this address may not sign up, or null. An allowed domain does not include its subdomains.
 */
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

/** Signs up with an unverified address, which is allowed only where sign-up is open to all. */
export async function signUp(account: NewAccount, address: string): Promise<SignIn> {
  const refusal = signUpRefusal(account.email, false);
  if (refusal) throw new Problem(`home:problem.${refusal}`, {}, 403);
  await rationed([{ key: `sign-up ${address}`, most: SIGN_UPS_PER_ADDRESS }]);
  return createAccount(account);
}
