import { teacherRoute } from "@/app/api/respond";
import { eraseGame } from "@/lib/privacy/erase";

export const DELETE = teacherRoute({ params: ["id"] }, ({ params, teacher }) =>
  eraseGame(teacher, params.id),
);
