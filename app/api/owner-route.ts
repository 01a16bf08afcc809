import { z } from "zod";
import type { Teacher } from "@/lib/access/teacher";
import { requireOwner } from "@/lib/auth/session";
import { teacherRoute } from "./respond";
import type { Call, Route } from "./route-types";

export const ownerProof = z.object({ password: z.string().default("") });

/** For a step that asks for the teacher's password again, and needs nothing else in its body. */
export function ownerRoute<Result, Param extends string = never>(
  { params }: { params?: Param[] },
  handler: (call: Call<Param> & { teacher: Teacher }) => Promise<Result>,
): Route<Param, z.input<typeof ownerProof>, Result> {
  return teacherRoute({ params, body: ownerProof }, async (call) => {
    await requireOwner(call.teacher, call.body.password);
    return handler(call);
  });
}
