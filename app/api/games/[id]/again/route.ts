import { teacherRoute } from "@/app/api/respond";
import { playAgain } from "@/lib/play/play-again";

export const POST = teacherRoute<{ id: string }>(({ params, teacher }) => playAgain(teacher, params.id));
