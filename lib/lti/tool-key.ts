// Each registration has a key of its own. With one key for all, a workspace could enter another's client ID and
// have the server sign requests that the other's LMS would accept.
import { createPrivateKey, createPublicKey } from "node:crypto";
import { SignJWT, exportPKCS8, generateKeyPair, type JSONWebKeySet, type JWTPayload } from "jose";
import { db } from "@/lib/db/client";
import type { LmsPlatform } from "@/lib/db/generated/client";
import { notFound } from "@/lib/problem";

export const ALGORITHM = "RS256";

export async function newToolKey(): Promise<string> {
  return exportPKCS8((await generateKeyPair(ALGORITHM, { extractable: true })).privateKey);
}

export async function publicKeys(platformId: string): Promise<JSONWebKeySet> {
  const platform = await db().lmsPlatform.findUnique({ where: { id: platformId } });
  if (!platform) throw notFound();
  const { kty, n, e } = createPublicKey(platform.toolKey).export({ format: "jwk" });
  return { keys: [{ kty, n, e, kid: platform.id, alg: ALGORITHM, use: "sig" }] };
}

/** Signs a message from the tool to its LMS. */
export function signFor(platform: LmsPlatform, claims: JWTPayload): Promise<string> {
  const now = Math.floor(Date.now() / 1000);
  return (
    new SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid: platform.id })
      .setIssuer(platform.clientId)
      // Moodle refuses a token from its future, however slightly the two clocks differ.
      .setIssuedAt(now - 30)
      .setExpirationTime(now + 270)
      .sign(createPrivateKey(platform.toolKey))
  );
}
