import { teacherRoute } from "@/app/api/respond";
import { setArchived } from "@/lib/sets/manage-sets";

export const PUT = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  setArchived(teacher, params.id, true),
);

export const DELETE = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  setArchived(teacher, params.id, false),
);
