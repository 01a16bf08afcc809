import { ofAccount } from "@/lib/access/account-rows";
import type { Teacher } from "@/lib/access/teacher";
import { newWorkspace } from "@/lib/access/workspaces";
import { db } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { cleanText } from "@/lib/text/clean";
import { accountDetails, emailKey, isEmail, teacherFor, type SignIn } from "./accounts";
import { claimedEmail, providers, subjectOf, type Claims, type Provider } from "./providers";
import { signUpRefusal } from "./sign-up";

export const PROVIDER_REFUSALS = [
  "closed",
  "notAdmitted",
  "unproven",
  "noEmail",
  "connectFirst",
  "connectedElsewhere",
  "providerFailed",
] as const;
export type ProviderRefusal = (typeof PROVIDER_REFUSALS)[number];

/** An identity that is stored under Entra's `sub` gets its lasting subject here, the next time that it is used. */
async function identityOf(provider: Provider, claims: Claims): Promise<{ issuer: string; subject: string }> {
  const identity = { issuer: provider.issuer, subject: subjectOf(provider, claims) };
  const bySub = { ...identity, subject: String(claims.sub) };
  if (bySub.subject !== identity.subject && (await db().identity.count({ where: identity })) === 0)
    await db().identity.updateMany({ where: bySub, data: identity });
  return identity;
}

/**
 * Finds or makes the account for a provider's user. The e-mail address is used only until the provider's id is
 * stored.
 */
export async function signInByProvider(
  provider: Provider,
  claims: Claims,
): Promise<SignIn | ProviderRefusal> {
  const identity = await identityOf(provider, claims);
  const known = await db().teacher.findFirst({ where: { identities: { some: identity } } });
  if (known) return { id: known.id, epoch: known.signInEpoch };

  const claimed = claimedEmail(provider, claims);
  const email = emailKey(claimed.email);
  if (!isEmail(email)) return "noEmail";
  const account = await db().teacher.findUnique({ where: { email } });
  if (account) {
    // Accounts are linked only if both this app and the provider have verified the address. Otherwise someone could
    // register another's address first, and get into their account when they arrive.
    if (!claimed.isProven || !account.isEmailProven) return "connectFirst";
    const signIn = await connectIdentity({ id: account.id, epoch: account.signInEpoch }, provider, claims);
    return typeof signIn === "string" ? "connectFirst" : signIn;
  }

  const refusal = signUpRefusal(email, claimed.isProven);
  if (refusal) return refusal;
  const name = cleanText(typeof claims.name === "string" ? claims.name : "") || email;
  const made = await db().$transaction(async (tx) =>
    tx.teacher.create({
      data: {
        ...(await newWorkspace(tx)),
        email,
        name: [...name].slice(0, LIMITS.nameLength).join(""),
        isEmailProven: claimed.isProven,
        identities: { create: identity },
      },
    }),
  );
  return { id: made.id, epoch: made.signInEpoch };
}

/**
 * An account can have only one identity at each provider, so the next holder of a reassigned address cannot get in.
 */
export async function connectIdentity(
  signIn: SignIn,
  provider: Provider,
  claims: Claims,
): Promise<SignIn | ProviderRefusal> {
  if ((await teacherFor(signIn))?.isGuest !== false) return "providerFailed";
  const data = { ...(await identityOf(provider, claims)), ...ofAccount(signIn.id) };
  await db().identity.createMany({ data, skipDuplicates: true });
  return (await db().identity.count({ where: data })) > 0 ? signIn : "connectedElsewhere";
}

export async function disconnectProvider(teacher: Teacher, { issuer }: Provider): Promise<void> {
  const { hasPassword, issuers } = await accountDetails(teacher);
  const hasAnother = providers().some((other) => other.issuer !== issuer && issuers.includes(other.issuer));
  if (!hasPassword && !hasAnother) throw new Problem("account:problem.lastWayIn", {}, 409);
  await db().identity.deleteMany({ where: { ...ofAccount(teacher.id), issuer } });
}
