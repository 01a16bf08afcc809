import { ownerRoute } from "@/app/api/owner-route";
import { disconnectProvider } from "@/lib/auth/identities";
import { beginConnecting, requireProvider } from "@/lib/auth/provider-session";

export const POST = ownerRoute({ params: ["provider"] }, async ({ request, params }) => ({
  url: await beginConnecting(requireProvider(params.provider), request.headers.get("origin")),
}));

export const DELETE = ownerRoute({ params: ["provider"] }, ({ teacher, params }) =>
  disconnectProvider(teacher, requireProvider(params.provider)),
);
