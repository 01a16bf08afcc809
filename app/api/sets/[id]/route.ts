import { readJson, teacherRoute } from "@/app/api/respond";
import { deleteSet } from "@/lib/words/manage-sets";
import { saveChanges } from "@/lib/words/save-changes";
import { saveSchema } from "@/lib/words/schemas";
import { getNewerSet } from "@/lib/words/sets";

/** With `?have=VERSION`, the answer is empty while the set is still at that version. */
export const GET = teacherRoute<{ id: string }>(({ request, teacher, params }) =>
  getNewerSet(teacher, params.id, Number(new URL(request.url).searchParams.get("have") ?? NaN)),
);

export const PATCH = teacherRoute<{ id: string }>(async ({ request, teacher, params }) => {
  const { version, changes } = await readJson(request, saveSchema);
  return saveChanges(teacher, params.id, version, changes);
});

export const DELETE = teacherRoute<{ id: string }>(({ teacher, params }) => deleteSet(teacher, params.id));
