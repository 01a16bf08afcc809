import type { IncomingMessage } from "node:http";
import { isIPv4, isIPv6 } from "node:net";
import { accountSettings } from "./settings";

const PEER_HEADER = "x-hat-peer";

// On `globalThis`, because the launcher and the app each have their own copy of this module.
const shared = globalThis as { classroomHatStampsPeers?: true };

/**
 * The launcher writes the socket's address into a header, because a Next route cannot see the socket, and
 * `X-Forwarded-For` can be forged by a client.
 */
export function stampPeer(request: IncomingMessage): IncomingMessage {
  shared.classroomHatStampsPeers = true;
  request.headers[PEER_HEADER] = request.socket.remoteAddress ?? "";
  return request;
}

function reportedAddress(headers: Pick<Headers, "get">): string | null | undefined {
  const proxies = accountSettings().TRUSTED_PROXIES;
  // Each trusted proxy appends one address, so only the last entries are reliable. The client can forge earlier
  // ones.
  const forwarded = headers.get("x-forwarded-for")?.split(",") ?? [];
  if (proxies > 0 && forwarded.length >= proxies) return forwarded.at(-proxies);
  if (shared.classroomHatStampsPeers) return headers.get(PEER_HEADER);
  if (process.env.VERCEL) return forwarded.at(-1);
  if (process.env.NETLIFY || process.env.SITE_ID) return headers.get("x-nf-client-connection-ip");
  return undefined;
}

/** IPv6 clients are counted by their /64 network, because one connection can use any address in it. */
function networkOf(address: string): string {
  const { hostname } = new URL(`http://[${address}]`);
  const [head = [], tail = []] = hostname.split("::").map((part) => part.match(/\w+/g) ?? []);
  const zeros = Array<string>(8 - head.length - tail.length).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** The address that rate limits count by. All clients without a trustworthy address share "unknown". */
export function clientAddress(headers: Pick<Headers, "get">): string {
  const address = (reportedAddress(headers) ?? "")
    .trim()
    // Some proxies add the port, and a server that listens on IPv6 sees IPv4 with a prefix.
    .replace(/^\[(.*)\](:\d+)?$/, "$1")
    .replace(/^(?:::ffff:)?(\d+\.[\d.]+)(:\d+)?$/i, "$1")
    .replace(/%.*/, "");
  if (isIPv4(address)) return address;
  return isIPv6(address) ? networkOf(address) : "unknown";
}
