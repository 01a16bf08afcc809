import { ownerRoute } from "@/app/api/owner-route";
import { teacherRoute } from "@/app/api/respond";
import { eraseStudent } from "@/lib/privacy/erase";
import { exportStudent } from "@/lib/privacy/export";
import { downloadJson } from "../../download";

export const GET = teacherRoute({ params: ["id"] }, async ({ teacher, params }) =>
  downloadJson(await exportStudent(teacher, params.id)),
);

export const DELETE = ownerRoute({ params: ["id"] }, ({ teacher, params }) =>
  eraseStudent(teacher, params.id),
);
