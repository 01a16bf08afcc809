import { refereeRoute } from "@/app/api/respond";
import { claimHost } from "@/lib/games/live/claim-host";
import { claimSchema } from "@/lib/games/live/command-schemas";

export const POST = refereeRoute({ params: ["id"], body: claimSchema }, ({ params, referee, body }) =>
  claimHost(referee, params.id, body),
);
