import { readBytes, teacherRoute } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { addPicture } from "@/lib/words/pictures";

export const POST = teacherRoute(async ({ request, teacher }) =>
  addPicture(teacher, await readBytes(request, LIMITS.storedPictureBytes)),
);
