import { pictureResponse } from "@/app/api/pictures/picture-response";
import { refereeRoute } from "@/app/api/respond";
import { gamePicture } from "@/lib/play/screen-info";

export const GET = refereeRoute<{ id: string; pictureId: string }>(async ({ params, referee }) =>
  pictureResponse(await gamePicture(referee, params.id, params.pictureId)),
);
