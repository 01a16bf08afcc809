import { pictureResponse } from "@/app/api/picture-response";
import { publicRoute } from "@/app/api/respond";
import { linkedPicture } from "@/lib/review/open/practice-links";

export const GET = publicRoute({ params: ["token", "id"] }, async ({ params }) =>
  pictureResponse(await linkedPicture(params.token, params.id)),
);
