import { frameFormRoute } from "@/app/api/lti/frame-route";
import { seeOther } from "@/app/api/see-other";
import { currentStudent, keepCode } from "@/lib/auth/student-session";
import { redeemTicket } from "@/lib/lti/student-launch";
import { keepLinkPass } from "@/lib/lti/teacher-links";

/** The way out of the frame. It is posted into a new tab, where the browser allows cookies. */
export const POST = frameFormRoute(async ({ params, fields }) => {
  const pass = fields.get("pass");
  if (pass) {
    await keepLinkPass(params.id, pass);
    return seeOther("/settings/lms/link");
  }
  const { code, path } = await redeemTicket(params.id, fields.get("ticket") ?? "", await currentStudent());
  await keepCode(code);
  return seeOther(path);
});
