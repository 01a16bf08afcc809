import { teacherRoute } from "@/app/api/respond";
import { playAgain } from "@/lib/play/create-game";

export const POST = teacherRoute<{ id: string }>(({ params, teacher }) => playAgain(teacher, params.id));
