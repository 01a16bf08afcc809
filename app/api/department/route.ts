import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { teacherRoute } from "@/app/api/respond";
import { renameDepartment, startDepartment } from "@/lib/departments/department";

const named = z.object({ name: z.string() });

export const POST = createRoute({ body: named }, ({ teacher, body }) => startDepartment(teacher, body.name));

export const PATCH = teacherRoute({ body: named }, ({ teacher, body }) =>
  renameDepartment(teacher, body.name),
);
