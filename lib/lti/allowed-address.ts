// Users give the addresses that the server calls, so none may lead into the server's own network.
import { BlockList, isIP } from "node:net";

function blockList(ranges: string[], family: "ipv4" | "ipv6"): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [network = "", prefix] = range.split("/");
    list.addSubnet(network, Number(prefix), family);
  }
  return list;
}

/** The ranges that IANA sets aside for private networks, loopback, links, examples, tests and multicast. */
const RESERVED_V4 = blockList(
  [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24",
    "192.88.99.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/3",
  ],
  "ipv4",
);
const GLOBAL_V6 = blockList(["2000::/3"], "ipv6");
/** Within the global range: examples, and tunnels that can wrap a private IPv4 address. */
const RESERVED_V6 = blockList(["2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20"], "ipv6");

export function isPublicIp(address: string): boolean {
  if (isIP(address) === 4) return !RESERVED_V4.check(address, "ipv4");
  return isIP(address) === 6 && GLOBAL_V6.check(address, "ipv6") && !RESERVED_V6.check(address, "ipv6");
}

/** Whether whoever runs the installation has named this host, with or without its port, in `LMS_PRIVATE_HOSTS`. */
export function isNamedHost(url: URL): boolean {
  const named: string[] = process.env.LMS_PRIVATE_HOSTS?.toLowerCase().match(/[^\s,]+/g) ?? [];
  return named.includes(url.hostname) || named.includes(url.host);
}

/** What can be told from the address alone. Where a name leads is checked when the connection is made. */
export function isAllowedAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  if (url.username || url.password) return false;
  if (isNamedHost(url)) return url.protocol === "https:" || url.protocol === "http:";
  const host = url.hostname.replace(/^\[|\]$/g, "");
  return url.protocol === "https:" && (isIP(host) === 0 || isPublicIp(host));
}
