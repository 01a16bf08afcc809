// Calls to an LMS's roster and gradebook, which need an access token.
import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { LmsPlatform } from "@/lib/db/generated/client";
import { callLms, jsonOf, type Call, type Reply } from "./call-lms";
import { signFor } from "./tool-key";
import { troubleProblem } from "./trouble";

const MOST_TOKENS = 500;
const MOST_PAGES = 100;
const ALL_PAGES_MS = 20_000;

const grant = z.object({ access_token: z.string().regex(/^[!-~]{1,20000}$/) });

/** A token is used until the LMS refuses it, which saves a call for each grade. */
const tokens = new Map<string, string>();

async function newToken(platform: LmsPlatform, scope: string, signal?: AbortSignal): Promise<string> {
  const assertion = {
    sub: platform.clientId,
    aud: platform.audience || platform.tokenUrl,
    jti: randomUUID(),
  };
  const form = new URLSearchParams({
    grant_type: "client_credentials",
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    client_assertion: await signFor(platform, assertion),
    scope,
  });
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  return jsonOf(await callLms(platform.tokenUrl, { headers, body: String(form), signal }), grant)
    .access_token;
}

export async function callService(
  platform: LmsPlatform,
  scope: string,
  address: string,
  call: Call,
): Promise<Reply> {
  const key = JSON.stringify([platform.id, platform.clientId, platform.tokenUrl, scope]);
  const callWith = (token: string): Promise<Reply> =>
    callLms(address, { ...call, headers: { ...call.headers, Authorization: `Bearer ${token}` } });
  const kept = tokens.get(key);
  if (kept) {
    const reply = await callWith(kept);
    if (reply.status !== 401 && reply.status !== 403) return reply;
    tokens.delete(key);
  }
  const token = await newToken(platform, scope, call.signal);
  if (tokens.size >= MOST_TOKENS) tokens.clear();
  tokens.set(key, token);
  return callWith(token);
}

/** The next page must be on the same server, because the access token goes with the request. */
export function nextPage(current: string, links: string): string | undefined {
  const isNext = /;\s*rel\s*=\s*(next\b|"([^"]*\s)?next(\s[^"]*)?")/i;
  const target = [...links.matchAll(/<([^<>]*)>([^<]*)/g)].find(([, , about = ""]) =>
    isNext.test(about),
  )?.[1];
  if (target === undefined) return undefined;
  const next = URL.canParse(target, current) && new URL(target, current);
  if (!next || next.origin !== new URL(current).origin) throw troubleProblem("unreadable");
  return next.href;
}

/** Every page of a list, or an error. Part of a roster would look as if the other students had left. */
export async function readAllPages<Item>(
  platform: LmsPlatform,
  list: { scope: string; address: string; mediaType: string; page: z.ZodType<Item[]> },
): Promise<Item[]> {
  const call = { headers: { Accept: list.mediaType }, signal: AbortSignal.timeout(ALL_PAGES_MS) };
  const pages = new Map<string, Item[]>();
  let address: string | undefined = list.address;
  while (address !== undefined) {
    if (pages.has(address) || pages.size >= MOST_PAGES) throw troubleProblem("unreadable");
    const reply = await callService(platform, list.scope, address, call);
    pages.set(address, jsonOf(reply, list.page));
    address = nextPage(address, reply.links);
  }
  return [...pages.values()].flat();
}
