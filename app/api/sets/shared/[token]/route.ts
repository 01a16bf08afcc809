import { createRoute } from "@/app/api/create-route";
import { takeCopy } from "@/lib/sets/sharing";

export const POST = createRoute({ params: ["token"] }, ({ teacher, params }) =>
  takeCopy(teacher, params.token),
);
