import { teacherRoute } from "@/app/api/respond";
import { setArchived } from "@/lib/sets/manage-sets";

export const PUT = teacherRoute<{ id: string }>(({ teacher, params }) =>
  setArchived(teacher, params.id, true),
);

export const DELETE = teacherRoute<{ id: string }>(({ teacher, params }) =>
  setArchived(teacher, params.id, false),
);
