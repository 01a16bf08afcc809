import { z } from "zod";
import { publicRoute, readJson, teacherRoute } from "@/app/api/respond";
import { renameAccount } from "@/lib/auth/accounts";
import { currentOrigin } from "@/lib/auth/origin";
import { beginSignIn } from "@/lib/auth/session";
import { signUp } from "@/lib/auth/sign-up";

const newAccount = z.object({ name: z.string(), email: z.string(), password: z.string() });

export const POST = publicRoute(async ({ request }) => {
  const account = await readJson(request, newAccount);
  await beginSignIn(await signUp(account, (await currentOrigin()).address));
});

export const PATCH = teacherRoute(async ({ request, teacher }) => {
  await renameAccount(teacher, (await readJson(request, newAccount.pick({ name: true }))).name);
});
