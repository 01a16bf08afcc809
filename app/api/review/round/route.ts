import { z } from "zod";
import { readJson } from "@/app/api/respond";
import { changeSettings } from "@/lib/review/learner";
import { nextRound } from "@/lib/review/round";
import { studentRoute } from "../student-route";

const wanted = z.object({ timeZone: z.string().max(100), setId: z.string(), gameId: z.string() }).partial();

export const POST = studentRoute(async ({ request, student }) => {
  const { timeZone, ...choice } = await readJson(request, wanted);
  await changeSettings(student, { timeZone });
  return nextRound(student, choice);
});
