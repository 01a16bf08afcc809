import { createRoute } from "@/app/api/create-route";
import { renewLink } from "@/lib/departments/invitations";

export const POST = createRoute({}, ({ teacher }) => renewLink(teacher));
