import { ownerRoute } from "@/app/api/owner-route";
import { teacherRoute } from "@/app/api/respond";
import { eraseClass } from "@/lib/privacy/erase";
import { exportClass } from "@/lib/privacy/export";
import { downloadJson } from "../../download";

export const GET = teacherRoute({ params: ["id"] }, async ({ teacher, params }) =>
  downloadJson(await exportClass(teacher, params.id)),
);

export const DELETE = ownerRoute({ params: ["id"] }, ({ teacher, params }) => eraseClass(teacher, params.id));
