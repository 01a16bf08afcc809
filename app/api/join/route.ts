import { faultPage } from "@/app/api/fault-page";
import { readBytes } from "@/app/api/read-body";
import { publicRoute } from "@/app/api/respond";
import { problemFor } from "@/app/api/server-problem";
import { typedCode } from "@/lib/auth/codes";
import { currentOrigin } from "@/lib/auth/origin";
import { currentStudent } from "@/lib/auth/student-session";
import { joinGame } from "@/lib/games/seats/join";
import { LIMITS } from "@/lib/limits";
import { isProblem } from "@/lib/problem";

/** Relative, because the server may not know the address that the phone reached it by. */
function goTo(path: string): Response {
  return new Response(null, { status: 303, headers: { Location: path } });
}

/** A plain form, so that joining works before a slow phone has loaded any script. */
export const POST = publicRoute({}, async ({ request }) => {
  const form = new URLSearchParams((await readBytes(request, LIMITS.commandBytes)).toString("utf8"));
  const page = form.has("remote") ? "remote" : "play";
  try {
    return goTo(`/${page}/${await joinGame(await currentOrigin(), await currentStudent(), form)}`);
  } catch (error) {
    if (!isProblem(error)) return faultPage(problemFor(error), form);
    const query = new URLSearchParams({ problem: error.code });
    if (form.has("remote")) query.set("remote", "");
    if (form.has("name")) query.set("name", form.get("name")?.slice(0, 2 * LIMITS.nameLength) ?? "");
    const code = typedCode(form.get("code") ?? "").slice(0, LIMITS.nameLength);
    return goTo(`/join${code && `/${encodeURIComponent(code)}`}?${query}`);
  }
});
