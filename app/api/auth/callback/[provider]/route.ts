import { publicRoute } from "@/app/api/respond";
import { finishProviderSignIn, requireProvider } from "@/lib/auth/provider-session";

export const GET = publicRoute<{ provider: string }>(({ request, params }) =>
  finishProviderSignIn(requireProvider(params.provider), request),
);
