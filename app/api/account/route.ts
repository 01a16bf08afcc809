import { z } from "zod";
import { createForVisitor } from "@/app/api/create-route";
import { publicRoute, teacherRoute } from "@/app/api/respond";
import { renameAccount } from "@/lib/auth/accounts";
import { currentOrigin } from "@/lib/auth/origin";
import { beginSignIn, currentTeacher, signInWithPassword } from "@/lib/auth/session";
import { signUp } from "@/lib/auth/sign-up";
import { keepDemo } from "@/lib/demo/keep-demo";

const newAccount = z.object({ name: z.string(), email: z.string(), password: z.string() });

export const POST = publicRoute({ body: newAccount }, async ({ request, body: account }) => {
  const visitor = await currentTeacher();
  const { answer, isRepeat } = await createForVisitor(request, account.email, async () => {
    const made = await signUp(account, (await currentOrigin()).address);
    await keepDemo(visitor, made.id);
    return { accountId: made.id, answer: made };
  });
  // A request's key alone must not open an account.
  await (isRepeat ? signInWithPassword(account.email, account.password) : beginSignIn(answer));
});

export const PATCH = teacherRoute({ body: newAccount.pick({ name: true }) }, async ({ teacher, body }) => {
  await renameAccount(teacher, body.name);
});
