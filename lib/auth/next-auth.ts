import { headers } from "next/headers";
import NextAuth, { AuthError, customFetch, type NextAuthConfig } from "next-auth";
import type { OIDCConfig } from "next-auth/providers";
import Credentials from "next-auth/providers/credentials";
import { DAY_SECONDS } from "@/lib/durations";
import { logError } from "@/lib/log";
import type { SignIn } from "./accounts";
import { TEACHER_BADGE } from "./badges";
import { CONNECT_COOKIE, readCookie, writeBadge } from "./cookies";
import { connectIdentity, signInByProvider } from "./identities";
import { isHttps } from "./is-https";
import { findProvider, provedAt, providers, withTokenClaims, type Claims, type Provider } from "./providers";
import { unseal } from "./seal";
import { authSecret } from "./secret";
import { isSignedOut } from "./sign-outs";

declare module "next-auth" {
  interface User {
    signIn?: SignIn;
    provedAt?: number;
    serial?: string;
  }
  interface Session {
    signIn?: SignIn;
    signedInAt?: number;
    serial?: string;
  }
}

export const SIGN_IN_SECONDS = 30 * DAY_SECONDS;
/** The timeout is shorter than a serverless host's, so that the teacher sees this app's message. */
const PROVIDER_TIMEOUT_MS = 8000;

/**
 * These errors are expected and not logged: a cookie of another installation on this host, and "Cancel" at a
 * provider.
 */
const QUIET_ERRORS = ["JWTSessionError", "OAuthCallbackError"];

/**
 * Microsoft goes through this too, because next-auth's own provider for it trusts any directory and fetches a
 * photo.
 */
function openIdConnect(provider: Provider): OIDCConfig<Claims> {
  return {
    ...provider,
    type: "oidc",
    checks: ["pkce", "state", "nonce"],
    // The standard puts the address in the user info. Google and Microsoft say more in the ID token.
    idToken: provider.id !== "oidc",
    profile: () => ({}),
    [customFetch]: (url, options) =>
      fetch(url, { ...options, signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) }),
  };
}

/** Returns the browser's current serial unless it is signed out. A new sign-in reuses it (see sign-outs.ts). */
async function openSerial(): Promise<string | undefined> {
  const serial = (await auth())?.serial;
  return serial && !(await isSignedOut(serial)) ? serial : undefined;
}

const admit: NonNullable<NextAuthConfig["callbacks"]>["signIn"] = async ({ user, account, profile }) => {
  user.serial = await openSerial();
  if (account?.type === "credentials") return true;
  const provider = findProvider(account?.provider);
  if (!provider || !profile) return false;
  const owner = await unseal("connect", await readCookie(CONNECT_COOKIE));
  const claims = provider.id === "oidc" ? withTokenClaims(profile, account?.id_token) : profile;
  const outcome = owner
    ? await connectIdentity({ id: owner.id, epoch: owner.epoch }, provider, claims)
    : await signInByProvider(provider, claims);
  if (typeof outcome === "string") return `${owner ? "/settings" : "/sign-in"}?error=${outcome}`;
  user.signIn = outcome;
  user.provedAt = provedAt(provider, account?.id_token);
  return true;
};

/** Of next-auth's own routes only the providers' callback is served, so no password can be tried through it. */
export const { auth, handlers, signIn, signOut } = NextAuth(async () => ({
  secret: await authSecret(),
  // The same server is reached as localhost, by its network address and perhaps by a name.
  trustHost: true,
  useSecureCookies: isHttps(await headers()),
  session: { strategy: "jwt", maxAge: SIGN_IN_SECONDS },
  pages: { signIn: "/sign-in", error: "/sign-in" },
  providers: [
    Credentials({
      id: "pass",
      credentials: { pass: {} },
      async authorize({ pass }) {
        const sealed = await unseal("pass", String(pass));
        return sealed && { signIn: { id: sealed.id, epoch: sealed.epoch } };
      },
    }),
    ...providers().map(openIdConnect),
  ],
  callbacks: {
    signIn: admit,
    redirect({ url, baseUrl }) {
      const { pathname, search } = new URL(url, baseUrl);
      return baseUrl + pathname + search;
    },
    // `jwt` and `session` must not read the database, because next-auth signs the user out if either throws.
    jwt: ({ token, user }) =>
      user
        ? {
            sub: user.signIn?.id,
            epoch: user.signIn?.epoch,
            at: user.provedAt ?? Date.now(),
            serial: user.serial,
          }
        : token,
    session: ({ session, token }) => ({
      expires: session.expires,
      signIn: { id: String(token.sub), epoch: Number(token.epoch) },
      signedInAt: Number(token.at ?? 0),
      serial: String(token.serial ?? token.jti),
    }),
  },
  events: { signIn: ({ user }) => writeBadge(TEACHER_BADGE, user.signIn?.id ?? "", SIGN_IN_SECONDS) },
  logger: {
    error(error) {
      if (!(error instanceof AuthError && QUIET_ERRORS.includes(error.type)))
        logError("A sign-in failed", error);
    },
  },
}));
