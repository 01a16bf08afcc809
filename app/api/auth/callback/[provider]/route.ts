import { publicRoute } from "@/app/api/respond";
import { accountSignedInBy } from "@/lib/auth/answer-session";
import { finishProviderSignIn, requireProvider } from "@/lib/auth/provider-session";
import { currentTeacher } from "@/lib/auth/session";
import { keepDemo } from "@/lib/demo/keep-demo";

export const GET = publicRoute({ params: ["provider"] }, async ({ request, params }) => {
  const provider = requireProvider(params.provider);
  const visitor = await currentTeacher();
  const answer = await finishProviderSignIn(provider, request);
  const accountId = await accountSignedInBy(answer);
  if (accountId) await keepDemo(visitor, accountId);
  return answer;
});
