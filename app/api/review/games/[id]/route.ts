import { publicRoute } from "@/app/api/respond";
import { seeOther } from "@/app/api/see-other";
import { goOnAfterGame } from "@/lib/review/after-game";

/** Where a phone's last screen links to. It is not a page, because a page cannot set a cookie. */
export const GET = publicRoute({ params: ["id"] }, async ({ params }) =>
  seeOther(await goOnAfterGame(params.id)),
);
