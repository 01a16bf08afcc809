import { teacherRoute } from "@/app/api/respond";
import { replaceCode } from "@/lib/classes/personal-codes";

export const POST = teacherRoute<{ id: string }>(({ teacher, params }) => replaceCode(teacher, params.id));
