import { cookies, headers } from "next/headers";
import { clientAddress } from "./address";
import { DEVICE_COOKIE } from "./device-cookie";
import type { Origin } from "./throttle";

export async function currentOrigin(): Promise<Origin> {
  const device = (await cookies()).get(DEVICE_COOKIE)?.value.match(/^[\w-]{20,80}$/)?.[0] ?? null;
  return { address: clientAddress(await headers()), device };
}
