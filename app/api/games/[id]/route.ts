import { teacherRoute } from "@/app/api/respond";
import { eraseGame } from "@/lib/privacy/erase";

export const DELETE = teacherRoute<{ id: string }>(({ params, teacher }) => eraseGame(teacher, params.id));
