import { readJson, teacherRoute } from "@/app/api/respond";
import { deleteSet } from "@/lib/sets/manage-sets";
import { saveChanges } from "@/lib/sets/save-changes";
import { saveSchema } from "@/lib/sets/schemas";
import { getNewerSet } from "@/lib/sets/sets";

/** With `?have=VERSION`, the answer is empty while the set is still at that version. */
export const GET = teacherRoute<{ id: string }>(({ request, teacher, params }) =>
  getNewerSet(teacher, params.id, Number(new URL(request.url).searchParams.get("have") ?? NaN)),
);

export const PATCH = teacherRoute<{ id: string }>(async ({ request, teacher, params }) => {
  const { version, changes } = await readJson(request, saveSchema);
  return saveChanges(teacher, params.id, version, changes);
});

export const DELETE = teacherRoute<{ id: string }>(({ teacher, params }) => deleteSet(teacher, params.id));
