import { teacherRoute } from "@/app/api/respond";
import { playAgain } from "@/lib/play/play-again";
import { hardWordIds } from "@/lib/reports/difficulty";

export const POST = teacherRoute<{ id: string }>(({ params, teacher }) =>
  playAgain(teacher, params.id, hardWordIds),
);
