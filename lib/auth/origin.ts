import { cookies, headers } from "next/headers";
import { clientAddress } from "./address";
import { deviceSecretIn } from "./device-cookie";
import type { Origin } from "./throttle";

export async function currentOrigin(): Promise<Origin> {
  const device = deviceSecretIn(await cookies());
  return { address: clientAddress(await headers()), device };
}
