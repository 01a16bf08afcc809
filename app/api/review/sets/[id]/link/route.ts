import { teacherRoute } from "@/app/api/respond";
import { makePracticeLink, practiceToken, withdrawPracticeLink } from "@/lib/review/open/practice-links";
import { studentAddress } from "@/lib/review/student-address";

async function linkOf(token: string | null): Promise<{ url: string | null }> {
  return { url: token && `${await studentAddress()}/review/open/${token}` };
}

export const GET = teacherRoute({ params: ["id"] }, async ({ teacher, params }) =>
  linkOf(await practiceToken(teacher, params.id)),
);

export const PUT = teacherRoute({ params: ["id"] }, async ({ teacher, params }) =>
  linkOf(await makePracticeLink(teacher, params.id)),
);

export const DELETE = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  withdrawPracticeLink(teacher, params.id),
);
