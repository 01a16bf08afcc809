import { z } from "zod";
import { readJson } from "@/app/api/respond";
import { changeSettings } from "@/lib/review/learner";
import { studentRoute } from "../student-route";

const settings = z.object({ timeZone: z.string().max(100), picturesOnly: z.boolean() }).partial();

export const PATCH = studentRoute(async ({ request, student }) =>
  changeSettings(student, await readJson(request, settings)),
);
