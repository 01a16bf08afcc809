import { publicRoute } from "@/app/api/respond";
import { seeOther } from "@/app/api/see-other";
import { beginSchoolSignIn } from "@/lib/auth/school/school-session";

/** Reached by a link, because the pages' policy lets no form lead to another site. */
export const GET = publicRoute({ params: ["provider"] }, async ({ request, params }) => {
  const query = new URL(request.url).searchParams;
  return seeOther(await beginSchoolSignIn(params.provider, query.get("next"), query.has("link")));
});
