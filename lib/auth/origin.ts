import { cookies, headers } from "next/headers";
import { DEVICE_COOKIE } from "./device-cookie";
import type { Origin } from "./throttle";

export async function currentOrigin(): Promise<Origin> {
  // The last entry is the one that our own proxy or server wrote.
  const address = (await headers()).get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "";
  const device = (await cookies()).get(DEVICE_COOKIE)?.value.match(/^[\w-]{20,80}$/)?.[0] ?? null;
  return { address, device };
}
