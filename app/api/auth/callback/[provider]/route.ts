import { publicRoute } from "@/app/api/respond";
import { seeOther } from "@/app/api/see-other";
import { accountSignedInBy } from "@/lib/auth/answer-session";
import { finishProviderSignIn, requireProvider } from "@/lib/auth/provider-session";
import { isStudentsReturn } from "@/lib/auth/school/openid";
import { finishSchoolSignIn } from "@/lib/auth/school/school-session";
import { currentTeacher } from "@/lib/auth/session";
import { keepDemo } from "@/lib/demo/keep-demo";

export const GET = publicRoute({ params: ["provider"] }, async ({ request, params }) => {
  const query = new URL(request.url).searchParams;
  if (isStudentsReturn(query)) return seeOther(await finishSchoolSignIn(params.provider, query));
  const provider = requireProvider(params.provider);
  const visitor = await currentTeacher();
  const answer = await finishProviderSignIn(provider, request);
  const accountId = await accountSignedInBy(answer);
  if (accountId) await keepDemo(visitor, accountId);
  return answer;
});
