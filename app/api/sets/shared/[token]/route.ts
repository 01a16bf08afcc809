import { createRoute } from "@/app/api/create-route";
import { takeCopy } from "@/lib/sets/sharing";

export const POST = createRoute<{ token: string }>(({ teacher, params }) => takeCopy(teacher, params.token));
