import { cookies } from "next/headers";
import type { NextRequest } from "next/server";
import { deviceOf, type Device } from "@/lib/access/device";
import { deviceSecretIn } from "@/lib/auth/device-cookie";

/**
 * Returns null for a browser that has not opened a student's page, or that keeps no cookies. A route passes its request,
 * whose cookies Next has already read.
 */
export async function currentDevice(request?: Request): Promise<Device | null> {
  const secret = deviceSecretIn((request as NextRequest | undefined)?.cookies ?? (await cookies()));
  return secret ? deviceOf(secret) : null;
}
