import { cookies } from "next/headers";
import type { NextRequest } from "next/server";
import { Problem, notFound } from "@/lib/problem";
import { CONNECT_COOKIE, readCookie, writeCookie } from "./cookies";
import { auth, handlers, signIn } from "./next-auth";
import { callbackUrl, findProvider, type Provider } from "./providers";
import { withReturnPath } from "./return-path";
import { seal } from "./seal";

const CONNECT_SECONDS = 10 * 60;

export function requireProvider(id: string): Provider {
  const provider = findProvider(id);
  if (!provider) throw notFound();
  return provider;
}

/** The provider's page, or null if it did not answer. next-auth has then logged why. */
async function pageOf(provider: Provider, redirectTo: string): Promise<string | null> {
  // The provider is told to ask who is signing in, or on a shared computer it would pick the previous user. Google
  // cannot be made to ask for the password, only for the account.
  const asked = {
    redirect_uri: callbackUrl(provider),
    ...(provider.id === "google" ? { prompt: "select_account" } : { prompt: "login", max_age: "60" }),
  };
  const url = new URL(await signIn(provider.id, { redirect: false, redirectTo }, asked));
  return url.searchParams.has("client_id") ? url.href : null;
}

export async function beginProviderSignIn(provider: Provider, next: string): Promise<string> {
  await writeCookie(CONNECT_COOKIE, "", 0);
  return (await pageOf(provider, next)) ?? withReturnPath("/sign-in?error=providerFailed", next);
}

/**
 * Connecting must start at the public address, because the provider returns there and the cookies must be found.
 */
export async function beginConnecting(provider: Provider, origin: string | null): Promise<string> {
  const address = new URL(callbackUrl(provider)).origin;
  if (origin && origin !== address) throw new Problem("account:problem.otherAddress", { address }, 409);
  const owner = (await auth())?.signIn;
  const url = await pageOf(provider, "/settings");
  if (!owner || !url) throw new Problem("home:problem.providerFailed", {}, 502);
  await writeCookie(CONNECT_COOKIE, await seal("connect", owner, CONNECT_SECONDS), CONNECT_SECONDS);
  return url;
}

/** The page to open after signing in with a provider, which next-auth keeps in a cookie. */
async function keptReturnPath(): Promise<string | undefined> {
  const kept = (await cookies()).getAll().find(({ name }) => name.endsWith("authjs.callback-url"))?.value;
  if (!kept || !URL.canParse(kept)) return undefined;
  const { pathname, search } = new URL(kept);
  return pathname + search;
}

/** Chooses the page for a failure, because next-auth always uses the sign-in page and drops the return path. */
async function pageAfterFailure(error: string): Promise<string> {
  const query = new URLSearchParams({ error });
  if (await readCookie(CONNECT_COOKIE)) return `/settings?${query}`;
  return withReturnPath(`/sign-in?${query}`, await keptReturnPath());
}

export async function finishProviderSignIn(provider: Provider, request: Request): Promise<Response> {
  // The request is rebuilt with the public URL, because Next reports its host as localhost. It is a plain
  // `Request`, because `NextRequest` would turn 127.0.0.1 into localhost too.
  const nextUrl = new URL(callbackUrl(provider) + new URL(request.url).search);
  const asPublic = Object.assign(new Request(nextUrl, { headers: request.headers }), { nextUrl });
  const response = await handlers.GET(asPublic as NextRequest);
  const target = new URL(response.headers.get("location") ?? "/", nextUrl);
  const error = target.pathname === "/sign-in" && target.searchParams.get("error");
  if (!error) return response;
  const headers = new Headers(response.headers);
  headers.set("Location", await pageAfterFailure(error));
  return new Response(null, { status: response.status, headers });
}
