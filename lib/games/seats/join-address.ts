import { headers } from "next/headers";
import { isHttps } from "@/lib/auth/is-https";
import { addressesOf } from "@/lib/network-addresses";
import { publicUrl } from "@/lib/public-url";

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/**
 * The address at which phones can reach this server, or null if there is none. A teacher's laptop may be open at
 * localhost, which no phone can use, so its network address is given in that case.
 */
export async function joinAddress(): Promise<string | null> {
  const given = publicUrl();
  if (given) return given;
  const sent = await headers();
  const scheme = isHttps(sent) ? "https" : "http";
  const own = `${scheme}://${sent.get("x-forwarded-host") ?? sent.get("host")}`;
  if (!URL.canParse(own)) return null;
  const { hostname, port, origin } = new URL(own);
  if (!LOOPBACK.test(hostname)) return origin;
  return addressesOf(process.env.HOST?.trim() || undefined, Number(port || 80)).network[0] ?? null;
}
