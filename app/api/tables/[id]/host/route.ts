import { readJson, refereeRoute } from "@/app/api/respond";
import { claimHost } from "@/lib/play/claim-host";
import { claimSchema } from "@/lib/play/schemas";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  claimHost(referee, params.id, await readJson(request, claimSchema)),
);
