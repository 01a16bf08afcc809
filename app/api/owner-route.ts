import { z } from "zod";
import type { Teacher } from "@/lib/access/teacher";
import { requireOwner } from "@/lib/auth/session";
import { readJson, teacherRoute } from "./respond";

export const ownerProof = z.object({ password: z.string().default("") });

/** For a step that asks for the teacher's password again, and needs nothing else in its body. */
export function ownerRoute<Params extends object = object>(
  handler: (call: { request: Request; params: Params; teacher: Teacher }) => Promise<unknown>,
): ReturnType<typeof teacherRoute<Params>> {
  return teacherRoute<Params>(async (call) => {
    await requireOwner(call.teacher, (await readJson(call.request, ownerProof)).password);
    return handler(call);
  });
}
