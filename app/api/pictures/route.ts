import { createRoute } from "@/app/api/create-route";
import { readBytes } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { addPicture } from "@/lib/media/pictures";

export const POST = createRoute(
  async ({ request, teacher }) => addPicture(teacher, await readBytes(request, LIMITS.storedPictureBytes)),
  LIMITS.storedPictureBytes,
);
