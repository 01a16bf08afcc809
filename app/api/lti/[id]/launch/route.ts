import { after } from "next/server";
import { launchRoute } from "@/app/api/lti/frame-route";
import { studentPage } from "@/app/api/lti/student-page";
import { teacherPage } from "@/app/api/lti/teacher-pages";
import { logError } from "@/lib/log";
import { issuePass } from "@/lib/lti/passes";
import { registeredPlatform } from "@/lib/lti/platforms";
import { refreshRoster } from "@/lib/lti/refresh-roster";
import { sendGradesAfterResponse } from "@/lib/lti/send-grades";
import { welcomeStudent } from "@/lib/lti/student-launch";
import { nextTeacherStep } from "@/lib/lti/teacher-steps";
import { verifyLaunch } from "@/lib/lti/verify-launch";
import { Problem } from "@/lib/problem";

const ROSTER_MS = 60 * 60_000;

export const POST = launchRoute(async (call) => {
  const { params, fields, locale, origin } = call;
  const platform = await registeredPlatform(params.id);
  const launch = await verifyLaunch(platform, fields);
  sendGradesAfterResponse();
  if (launch.role === "teacher") {
    const next = await nextTeacherStep({ platform, launch, locale, origin });
    // The name is kept only to show whom an account is about to be linked to.
    const kept = { ...launch, name: next.step === "link" ? launch.name : "" };
    return teacherPage(
      { ...call, pass: await issuePass("teacher", { platformId: platform.id }, kept) },
      next,
    );
  }
  const welcome = await welcomeStudent(platform, launch);
  after(() =>
    refreshRoster(platform, welcome.course, ROSTER_MS).catch((error: unknown) =>
      logError("A roster could not be read", error),
    ),
  );
  return studentPage(call, welcome);
});

/** For someone who has bookmarked the address, or opened the frame by itself. */
export const GET = launchRoute(() => Promise.reject(new Problem("lms:problem.openInLms")));
