import { z } from "zod";
import { publicRoute } from "@/app/api/respond";
import { endSignIn, signInWithPassword } from "@/lib/auth/session";

const credentials = z.object({ email: z.string(), password: z.string() });

export const POST = publicRoute({ body: credentials }, async ({ body }) => {
  const { email, password } = body;
  await signInWithPassword(email, password);
});

export const DELETE = publicRoute({}, endSignIn);
