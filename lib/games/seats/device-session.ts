import { deviceOf, type Device } from "@/lib/access/device";
import { currentOrigin } from "@/lib/auth/origin";

/** Returns null for a browser that has not opened a student's page, or that keeps no cookies. */
export async function currentDevice(): Promise<Device | null> {
  const { device } = await currentOrigin();
  return device ? deviceOf(device) : null;
}
