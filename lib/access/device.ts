import { createHash } from "node:crypto";

/** A student's phone or tablet, known by a hash of its cookie: a copy of the database opens no seat. */
export interface Device {
  key: string;
}

export function deviceOf(cookie: string): Device {
  return { key: createHash("sha256").update(cookie).digest("base64url") };
}
