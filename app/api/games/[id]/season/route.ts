import { refereeRoute } from "@/app/api/respond";
import { seasonNews } from "@/lib/reports/season/season";

export const GET = refereeRoute({ params: ["id"] }, async ({ params, referee }) => ({
  season: await seasonNews(referee, params.id),
}));
