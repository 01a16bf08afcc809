import { headers } from "next/headers";
import { addressesOf } from "@/lib/network-addresses";
import { publicUrl } from "@/lib/public-url";

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/**
 * Where a phone finds this server. A teacher's laptop knows itself as localhost, which on a phone is the phone.
 * Null if it is on no network, or listens on none.
 */
export async function joinAddress(): Promise<string | null> {
  const given = publicUrl();
  if (given) return given;
  const sent = await headers();
  const scheme = sent.get("x-forwarded-proto") === "https" ? "https" : "http";
  const own = `${scheme}://${sent.get("x-forwarded-host") ?? sent.get("host")}`;
  if (!URL.canParse(own)) return null;
  const { hostname, port, origin } = new URL(own);
  if (!LOOPBACK.test(hostname)) return origin;
  return addressesOf(process.env.HOST?.trim() || undefined, Number(port || 80)).network[0] ?? null;
}
