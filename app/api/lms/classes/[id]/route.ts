import { teacherRoute } from "@/app/api/respond";
import { disconnectClass, updateNow } from "@/lib/lti/class-status";
import { sendGradesAfterResponse } from "@/lib/lti/send-grades";

export const POST = teacherRoute({ params: ["id"] }, async ({ teacher, params }) => {
  await updateNow(teacher, params.id);
  sendGradesAfterResponse();
});

export const DELETE = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  disconnectClass(teacher, params.id),
);
