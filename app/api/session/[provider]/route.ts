import { publicRoute } from "@/app/api/respond";
import { beginProviderSignIn, requireProvider } from "@/lib/auth/provider-session";
import { FIRST_PAGE, returnPath } from "@/lib/auth/return-path";

/** Reached by a link, because the pages' policy lets no form lead to another site. */
export const GET = publicRoute({ params: ["provider"] }, async ({ request, params }) => {
  const next = returnPath(new URL(request.url).searchParams.get("next")) ?? FIRST_PAGE;
  const location = await beginProviderSignIn(requireProvider(params.provider), next);
  return new Response(null, { status: 303, headers: { Location: location, "Cache-Control": "no-store" } });
});
