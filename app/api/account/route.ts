import { z } from "zod";
import { publicRoute, readJson } from "@/app/api/respond";
import { createAccount } from "@/lib/auth/accounts";
import { signInWithPassword } from "@/lib/auth/session";

const newAccount = z.object({ name: z.string(), email: z.string(), password: z.string() });

export const POST = publicRoute(async ({ request }) => {
  const account = await readJson(request, newAccount);
  await createAccount(account);
  await signInWithPassword(account.email, account.password);
});
