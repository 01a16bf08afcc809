import { readJson, refereeRoute } from "@/app/api/respond";
import { claimHost } from "@/lib/games/live/claim-host";
import { claimSchema } from "@/lib/games/live/command-schemas";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  claimHost(referee, params.id, await readJson(request, claimSchema)),
);
