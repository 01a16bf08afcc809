import { teacherRoute } from "@/app/api/respond";
import { takeCopy } from "@/lib/words/sharing";

export const POST = teacherRoute<{ token: string }>(({ teacher, params }) => takeCopy(teacher, params.token));
