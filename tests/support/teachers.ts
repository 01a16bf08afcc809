import { randomUUID } from "node:crypto";
import { db } from "@/lib/db/client";

export async function aTeacher() {
  const { id, name } = await db().teacher.create({
    data: { name: "Ms Weber", email: `${randomUUID()}@school.example` },
  });
  return { id, name, isGuest: false };
}
