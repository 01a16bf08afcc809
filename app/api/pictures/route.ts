import { createRoute } from "@/app/api/create-route";
import { readBytes } from "@/app/api/read-body";
import { LIMITS } from "@/lib/limits";
import { addPicture } from "@/lib/media/pictures";

export const POST = createRoute({ limit: LIMITS.storedPictureBytes }, async ({ request, teacher }) =>
  addPicture(teacher, await readBytes(request, LIMITS.storedPictureBytes)),
);
