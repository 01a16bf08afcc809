import { launchRoute } from "@/app/api/lti/frame-route";
import { seeOther } from "@/app/api/see-other";
import { beginLogin } from "@/lib/lti/login";

export const POST = launchRoute(async ({ params, fields, origin }) =>
  seeOther(await beginLogin(params.id, fields, origin)),
);

/** An LMS may use either method. */
export const GET = POST;
