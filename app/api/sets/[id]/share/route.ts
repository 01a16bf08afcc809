import { teacherRoute } from "@/app/api/respond";
import { shareSet, stopSharing } from "@/lib/sets/sharing";

export const PUT = teacherRoute({ params: ["id"] }, ({ teacher, params }) => shareSet(teacher, params.id));

export const DELETE = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  stopSharing(teacher, params.id),
);
