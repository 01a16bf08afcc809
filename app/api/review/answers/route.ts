import { z } from "zod";
import { publicRoute } from "@/app/api/respond";
import { currentStudent } from "@/lib/auth/student-session";
import { studentOfTicket } from "@/lib/auth/student-ticket";
import { queueGrades } from "@/lib/lti/queue-grades";
import { sendGradesAfterResponse } from "@/lib/lti/send-grades";
import { Problem } from "@/lib/problem";
import { ANSWERS_AT_ONCE } from "@/lib/review/answer";
import { EXERCISES } from "@/lib/review/ladder";
import { saveAnswers } from "@/lib/review/save-answers";
import { RESULTS } from "@/lib/text/check-answer";

const id = z.string().regex(/^[\w-]{8,64}$/);
const answer = z.object({
  id,
  wordId: id,
  exercise: z.enum(EXERCISES),
  result: z.enum(RESULTS),
  ms: z.int().nonnegative(),
  at: z.number(),
});
const delivery = z.object({
  ticket: z.string().regex(/^[\w.-]{1,200}$/),
  answers: z.array(answer).max(ANSWERS_AT_ONCE),
});

export const POST = publicRoute({ body: delivery }, async ({ body }) => {
  const { ticket, answers } = body;
  const student = await studentOfTicket(ticket, await currentStudent());
  if (!student) throw new Problem("review:problem.signedOut", {}, 401);
  await saveAnswers(student, answers);
  if (await queueGrades(student)) sendGradesAfterResponse();
});
