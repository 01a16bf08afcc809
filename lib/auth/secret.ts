import { randomBytes } from "node:crypto";
import { db } from "@/lib/db/client";

let stored: string | undefined;

/** The key to sign-in cookies. It is made once and kept in the database, where every instance finds it. */
export async function authSecret(): Promise<string> {
  const given = process.env.AUTH_SECRET?.trim();
  if (given) return given;
  if (!stored) {
    const data = { name: "auth", value: randomBytes(32).toString("base64url") };
    await db().secret.createMany({ data, skipDuplicates: true });
    stored = (await db().secret.findUniqueOrThrow({ where: { name: data.name } })).value;
  }
  return stored;
}
