import { teacherRoute } from "@/app/api/respond";
import { getStemTexts, saveStemTexts, stemTextsSchema } from "@/lib/sets/set-stems";

export const GET = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  getStemTexts(teacher, params.id),
);

export const PUT = teacherRoute({ params: ["id"], body: stemTextsSchema }, ({ teacher, params, body }) =>
  saveStemTexts(teacher, params.id, body),
);
