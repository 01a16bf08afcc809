import { teacherRoute } from "@/app/api/respond";
import { makeHostLink, revokeHostLink } from "@/lib/games/store/host-links";

export const POST = teacherRoute({ params: ["id"] }, ({ params, teacher }) =>
  makeHostLink(teacher, params.id),
);

export const DELETE = teacherRoute({ params: ["id"] }, ({ params, teacher }) =>
  revokeHostLink(teacher, params.id),
);
