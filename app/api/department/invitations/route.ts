import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { mailInvitation } from "@/lib/departments/invitations";
import { getT } from "@/lib/i18n/request";

// It is no `createRoute`, which would hold a transaction open while the mail is sent. A repeat replaces the invitation.
export const POST = teacherRoute({ body: z.object({ email: z.string() }) }, async ({ teacher, body }) =>
  mailInvitation(teacher, body.email, await getT("department")),
);
