import { publicRoute } from "@/app/api/respond";
import { isHttps } from "@/lib/auth/is-https";
import { keepHostToken } from "@/lib/games/seats/referee-session";
import { gameOfHostLink } from "@/lib/games/store/host-links";

export const GET = publicRoute({ params: ["token"] }, async ({ request, params }) => {
  const gameId = await gameOfHostLink(params.token);
  if (gameId) await keepHostToken(params.token, isHttps(request.headers));
  // Relative, because the server may not know the address that the substitute reached it by.
  return new Response(null, {
    status: 303,
    headers: { Location: gameId ? `/screen/${gameId}` : "/screen/expired" },
  });
});
