import { publicUrl } from "@/lib/public-url";
import { accountSettings } from "./settings";

export type Claims = Record<string, unknown>;

/** An OpenID Connect provider that the installation has been given keys for. */
export interface Provider {
  id: "google" | "microsoft" | "oidc";
  name: string;
  issuer: string;
  clientId: string;
  clientSecret: string;
}

export function providers(): Provider[] {
  const env = accountSettings();
  const tenant = env.MICROSOFT_TENANT_ID?.toLowerCase();
  const all = [
    { id: "google", prefix: "GOOGLE", name: "Google", usual: "https://accounts.google.com" },
    {
      id: "microsoft",
      prefix: "MICROSOFT",
      name: "Microsoft",
      usual: `https://login.microsoftonline.com/${tenant}/v2.0`,
    },
    { id: "oidc", prefix: "OIDC", name: env.OIDC_NAME, usual: undefined },
  ] as const;
  return all.flatMap(({ id, prefix, name, usual }) => {
    const [clientId, clientSecret] = [env[`${prefix}_CLIENT_ID`], env[`${prefix}_CLIENT_SECRET`]];
    const issuer = env[`${prefix}_ISSUER`] ?? usual;
    if (!clientId || !clientSecret || !issuer) return [];
    return { id, name: name ?? new URL(issuer).hostname, issuer, clientId, clientSecret };
  });
}

export function findProvider(id: string | undefined): Provider | undefined {
  return providers().find((provider) => provider.id === id);
}

/** The redirect address that the school registers with the provider. */
export function callbackUrl({ id }: Provider): string {
  return `${publicUrl()}/api/auth/callback/${id}`;
}

/** next-auth has already verified the token. */
function claimsIn(idToken = ""): Claims {
  return JSON.parse(Buffer.from(idToken.split(".")[1] ?? "", "base64url").toString() || "{}") as Claims;
}

/** AD FS leaves the name and address out of the user info. An address and its proof come from one place. */
export function withTokenClaims(userInfo: Claims, idToken: string | undefined): Claims {
  if (userInfo.email) return userInfo;
  const { name, email, email_verified: isVerified, upn } = claimsIn(idToken);
  return { name, ...userInfo, email: email ?? upn, email_verified: email ? isVerified : false };
}

/** What names a person for good. Entra's `sub` changes with the app registration, and its `oid` does not. */
export function subjectOf({ id }: Provider, { sub, tid, oid }: Claims): string {
  return id === "microsoft" && typeof tid === "string" && typeof oid === "string"
    ? `${tid}:${oid}`
    : String(sub);
}

/**
 * When the person last proved their identity to the provider, which is in the past if it remembered them. OpenID
 * Connect requires `auth_time`, but Google and Microsoft may omit it.
 */
export function provedAt({ id }: Provider, idToken?: string): number {
  const { auth_time: seconds } = claimsIn(idToken);
  if (id === "google") return Date.now();
  return typeof seconds === "number" ? seconds * 1000 : id === "oidc" ? 0 : Date.now();
}

/** The address that a provider gives, and whether it can vouch that the address is this person's. */
export function claimedEmail({ id }: Provider, claims: Claims): { email: string; isProven: boolean } {
  const given = claims.email ?? (id === "microsoft" ? claims.preferred_username : undefined);
  const email = typeof given === "string" ? given : "";
  const isVerified = claims.email_verified === true || claims.email_verified === "true";
  switch (id) {
    case "google":
      // A private Google account stays "verified" for a school address long after its owner has left.
      return {
        email,
        isProven: isVerified && (Boolean(claims.hd) || /@(gmail|googlemail)\.com$/i.test(email)),
      };
    case "microsoft":
      // The school's directory vouches for its members. A guest's address is whatever their own directory says.
      return { email, isProven: claims.xms_edov === true || (claims.idp ?? claims.iss) === claims.iss };
    case "oidc":
      return { email, isProven: isVerified };
  }
}
