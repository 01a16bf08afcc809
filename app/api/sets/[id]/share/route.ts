import { teacherRoute } from "@/app/api/respond";
import { shareSet, stopSharing } from "@/lib/sets/sharing";

export const PUT = teacherRoute<{ id: string }>(({ teacher, params }) => shareSet(teacher, params.id));

export const DELETE = teacherRoute<{ id: string }>(({ teacher, params }) => stopSharing(teacher, params.id));
