import { z } from "zod";
import { publicRoute } from "@/app/api/respond";
import { enterClass, linkCardAndEnter, schoolClasses } from "@/lib/auth/school/school-session";

const choice = z.union([
  z.object({ studentId: z.string().max(100) }),
  z.object({ code: z.string().max(200) }),
]);

export const GET = publicRoute({}, async () => ({ classCount: (await schoolClasses()).length }));

/** Opens a class for the school account that this browser has proved: one that is linked, or that of a card. */
export const POST = publicRoute({ body: choice }, ({ body }) =>
  "code" in body ? linkCardAndEnter(body.code) : enterClass(body.studentId),
);
