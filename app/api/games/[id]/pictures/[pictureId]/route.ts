import { pictureResponse } from "@/app/api/picture-response";
import { publicRoute } from "@/app/api/respond";
import { gamePicture } from "@/lib/games/live/game-picture";
import { currentDevice } from "@/lib/games/seats/device-session";
import { currentReferee } from "@/lib/games/seats/referee-session";

export const GET = publicRoute({ params: ["id", "pictureId"] }, async ({ params }) => {
  const viewer = { referee: await currentReferee(), device: await currentDevice() };
  return pictureResponse(await gamePicture(viewer, params.id, params.pictureId));
});
