import { teacherRoute } from "@/app/api/respond";
import { replaceCode } from "@/lib/classes/personal-codes";

export const POST = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  replaceCode(teacher, params.id),
);
