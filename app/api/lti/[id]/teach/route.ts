import { frameFormRoute } from "@/app/api/lti/frame-route";
import { teacherPage } from "@/app/api/lti/teacher-pages";
import { readPass } from "@/lib/lti/passes";
import { registeredPlatform } from "@/lib/lti/platforms";
import { nextTeacherStep } from "@/lib/lti/teacher-steps";

export const POST = frameFormRoute(async (call) => {
  const { params, fields, locale, origin } = call;
  const pass = fields.get("pass") ?? "";
  const { content: launch } = await readPass("teacher", pass, params.id);
  const platform = await registeredPlatform(params.id);
  const chosen = { classId: fields.get("classId") || undefined, setId: fields.get("setId") || undefined };
  return teacherPage(
    { ...call, pass },
    await nextTeacherStep({ platform, launch, locale, origin, ...chosen }),
  );
});
