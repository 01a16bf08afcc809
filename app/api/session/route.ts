import { z } from "zod";
import { publicRoute, readJson } from "@/app/api/respond";
import { endSignIn, signInWithPassword } from "@/lib/auth/session";

const credentials = z.object({ email: z.string(), password: z.string() });

export const POST = publicRoute(async ({ request }) => {
  const { email, password } = await readJson(request, credentials);
  await signInWithPassword(email, password);
});

export const DELETE = publicRoute(endSignIn);
