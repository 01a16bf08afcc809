import { z } from "zod";
import { readJson, teacherRoute } from "@/app/api/respond";
import { assignSet, withdrawSet } from "@/lib/review/assignments";

type Params = { id: string; setId: string };

export const PUT = teacherRoute<Params>(async ({ request, teacher, params }) => {
  const { dueOn } = await readJson(request, z.object({ dueOn: z.string().nullable() }));
  await assignSet(teacher, params.id, params.setId, dueOn);
});

export const DELETE = teacherRoute<Params>(({ teacher, params }) =>
  withdrawSet(teacher, params.id, params.setId),
);
