import { z } from "zod";
import { changeSettings } from "@/lib/review/learner";
import { nextRound } from "@/lib/review/round";
import { studentRoute } from "../student-route";

const wanted = z.object({ timeZone: z.string().max(100), setId: z.string(), gameId: z.string() }).partial();

export const POST = studentRoute({ body: wanted }, async ({ student, body }) => {
  const { timeZone, ...choice } = body;
  await changeSettings(student, { timeZone });
  return nextRound(student, choice);
});
