import { z } from "zod";
import { publicRoute } from "@/app/api/respond";
import { setSharedDevice, signInStudent, signOutStudent } from "@/lib/auth/student-session";

export const POST = publicRoute({ body: z.object({ code: z.string().max(200) }) }, async ({ body }) => {
  const { code } = body;
  await signInStudent(code);
});

export const PATCH = publicRoute({ body: z.object({ isShared: z.boolean() }) }, async ({ body }) => {
  const { isShared } = body;
  await setSharedDevice(isShared);
});

export const DELETE = publicRoute({}, signOutStudent);
