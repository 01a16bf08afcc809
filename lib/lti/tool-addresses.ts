import { isHttps } from "@/lib/auth/is-https";
import { publicUrl } from "@/lib/public-url";

export interface ToolAddresses {
  login: string;
  launch: string;
  keys: string;
}

/** Where an LMS reaches this installation. */
export function toolOrigin(headers: Pick<Headers, "get">): string {
  return publicUrl() ?? `${isHttps(headers) ? "https" : "http"}://${headers.get("host")}`;
}

/** Each registration has addresses of its own, so no other can claim its launches by naming the same LMS. */
export function toolAddresses(origin: string, platformId: string): ToolAddresses {
  const base = `${origin}/api/lti/${platformId}`;
  return { login: `${base}/login`, launch: `${base}/launch`, keys: `${base}/keys` };
}

export function registrationAddress(origin: string, token: string): string {
  return `${origin}/api/lti/register/${token}`;
}
