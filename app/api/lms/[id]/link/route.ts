import { teacherRoute } from "@/app/api/respond";
import { unlinkTeacher } from "@/lib/lti/teacher-links";

export const DELETE = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  unlinkTeacher(teacher, params.id),
);
