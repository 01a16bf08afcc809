import { teacherRoute } from "@/app/api/respond";
import { makeHostLink, revokeHostLink } from "@/lib/games/store/host-links";

export const POST = teacherRoute<{ id: string }>(({ params, teacher }) => makeHostLink(teacher, params.id));

export const DELETE = teacherRoute<{ id: string }>(({ params, teacher }) =>
  revokeHostLink(teacher, params.id),
);
