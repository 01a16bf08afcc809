import { teacherRoute } from "@/app/api/respond";
import { deleteGame } from "@/lib/play/games";

export const DELETE = teacherRoute<{ id: string }>(({ params, teacher }) => deleteGame(teacher, params.id));
