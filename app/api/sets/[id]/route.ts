import { teacherRoute } from "@/app/api/respond";
import { getSet } from "@/lib/words/sets";

export const GET = teacherRoute<{ id: string }>(({ teacher, params }) => getSet(teacher, params.id));
