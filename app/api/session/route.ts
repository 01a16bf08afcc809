import { z } from "zod";
import { publicRoute } from "@/app/api/respond";
import { currentTeacher, endSignIn, signInWithPassword } from "@/lib/auth/session";
import { keepDemo } from "@/lib/demo/keep-demo";

const credentials = z.object({ email: z.string(), password: z.string() });

export const POST = publicRoute({ body: credentials }, async ({ body }) => {
  const { email, password } = body;
  const visitor = await currentTeacher();
  const account = await signInWithPassword(email, password);
  await keepDemo(visitor, account.id);
});

export const DELETE = publicRoute({}, endSignIn);
