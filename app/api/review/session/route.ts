import { z } from "zod";
import { publicRoute, readJson } from "@/app/api/respond";
import { setSharedDevice, signInStudent, signOutStudent } from "@/lib/auth/student-session";

export const POST = publicRoute(async ({ request }) => {
  const { code } = await readJson(request, z.object({ code: z.string().max(200) }));
  await signInStudent(code);
});

export const PATCH = publicRoute(async ({ request }) => {
  const { isShared } = await readJson(request, z.object({ isShared: z.boolean() }));
  await setSharedDevice(isShared);
});

export const DELETE = publicRoute(signOutStudent);
