import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { makeHostLink, revokeHostLink, writeHostNote } from "@/lib/games/store/host-links";

export const POST = teacherRoute({ params: ["id"] }, ({ params, teacher }) =>
  makeHostLink(teacher, params.id),
);

export const PATCH = teacherRoute(
  { params: ["id"], body: z.object({ note: z.string() }) },
  ({ params, teacher, body }) => writeHostNote(teacher, params.id, body.note),
);

export const DELETE = teacherRoute({ params: ["id"] }, ({ params, teacher }) =>
  revokeHostLink(teacher, params.id),
);
