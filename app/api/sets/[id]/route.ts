import { teacherRoute } from "@/app/api/respond";
import { deleteSet } from "@/lib/sets/manage-sets";
import { saveChanges } from "@/lib/sets/save-changes";
import { saveSchema } from "@/lib/sets/schemas";
import { getNewerSet } from "@/lib/sets/sets";

/** With `?have=VERSION`, the answer is empty while the set is still at that version. */
export const GET = teacherRoute({ params: ["id"] }, ({ request, teacher, params }) =>
  getNewerSet(teacher, params.id, Number(new URL(request.url).searchParams.get("have") ?? NaN)),
);

export const PATCH = teacherRoute({ params: ["id"], body: saveSchema }, async ({ teacher, params, body }) => {
  const { version, changes } = body;
  return saveChanges(teacher, params.id, version, changes);
});

export const DELETE = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  deleteSet(teacher, params.id),
);
