import { z } from "zod";
import { ownerProof } from "@/app/api/owner-route";
import { publicRoute, teacherRoute } from "@/app/api/respond";
import { setPassword } from "@/lib/auth/accounts";
import { redeemLink } from "@/lib/auth/mailed-links";
import { beginSignIn, currentTeacher, requireOwner } from "@/lib/auth/session";
import { keepDemo } from "@/lib/demo/keep-demo";
import { notFound } from "@/lib/problem";

const byLink = z.object({ token: z.string(), name: z.string().default(""), password: z.string() });
const change = ownerProof.extend({ newPassword: z.string() });

export const POST = publicRoute({ body: byLink }, async ({ body }) => {
  const visitor = await currentTeacher();
  const signIn = await redeemLink(body);
  await keepDemo(visitor, signIn.id);
  await beginSignIn(signIn);
});

export const PUT = teacherRoute({ body: change }, async ({ teacher, body }) => {
  const { password, newPassword } = body;
  await requireOwner(teacher, password);
  const signIn = !teacher.isGuest && (await setPassword({ id: teacher.id }, newPassword, "change"));
  if (!signIn) throw notFound();
  await beginSignIn(signIn);
});
