import { publicRoute } from "@/app/api/respond";
import { isHttps } from "@/lib/auth/is-https";
import { keepHostToken } from "@/lib/games/seats/referee-session";
import { gameOfHostLink, isUnderWay } from "@/lib/games/store/host-links";

async function pageOf(gameId: string | undefined): Promise<string> {
  if (!gameId) return "/screen/expired";
  return (await isUnderWay(gameId)) ? `/screen/${gameId}` : `/screen/${gameId}/cover`;
}

export const GET = publicRoute({ params: ["token"] }, async ({ request, params }) => {
  const gameId = await gameOfHostLink(params.token);
  if (gameId) await keepHostToken(params.token, isHttps(request.headers));
  // Relative, because the server may not know the address that the substitute reached it by.
  return new Response(null, {
    status: 303,
    headers: { Location: await pageOf(gameId) },
  });
});
