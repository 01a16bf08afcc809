import { z } from "zod";
import { ownerProof } from "@/app/api/owner-route";
import { teacherRoute } from "@/app/api/respond";
import { requireOwner } from "@/lib/auth/session";
import { RETENTION_CHOICES, setRetention } from "@/lib/privacy/retention";

const change = ownerProof.extend({ months: z.literal(RETENTION_CHOICES).nullable() });

export const PUT = teacherRoute({ body: change }, async ({ teacher, body }) => {
  const { password, months } = body;
  await requireOwner(teacher, password);
  await setRetention(teacher, months);
});
