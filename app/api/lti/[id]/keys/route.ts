import { publicRoute } from "@/app/api/respond";
import { publicKeys } from "@/lib/lti/tool-key";

export const GET = publicRoute({ params: ["id"] }, ({ params }) => publicKeys(params.id));
