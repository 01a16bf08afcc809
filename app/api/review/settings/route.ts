import { z } from "zod";
import { changeSettings } from "@/lib/review/learner";
import { studentRoute } from "../student-route";

const settings = z.object({ timeZone: z.string().max(100), picturesOnly: z.boolean() }).partial();

export const PATCH = studentRoute({ body: settings }, ({ student, body }) => changeSettings(student, body));
