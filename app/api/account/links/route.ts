import { z } from "zod";
import { publicRoute } from "@/app/api/respond";
import { mailLink } from "@/lib/auth/mailed-links";
import { currentOrigin } from "@/lib/auth/origin";
import { getT } from "@/lib/i18n/request";

const asked = z.object({
  email: z.string(),
  purpose: z.enum(["reset", "signUp"]),
  next: z.string().optional(),
});

export const POST = publicRoute({ body: asked }, async ({ body }) => {
  await mailLink(body, (await currentOrigin()).address, await getT("home"));
});
