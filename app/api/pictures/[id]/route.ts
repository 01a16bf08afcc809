import { pictureResponse } from "@/app/api/picture-response";
import { teacherRoute } from "@/app/api/respond";
import { getPicture } from "@/lib/media/pictures";

export const GET = teacherRoute({ params: ["id"] }, async ({ teacher, params }) =>
  pictureResponse(await getPicture(teacher, params.id)),
);
