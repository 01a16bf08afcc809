import { typedCode } from "@/lib/auth/codes";
import { LIMITS } from "@/lib/limits";
import { joinPage, redirectTo } from "./join-page";
import { askForCode } from "./join-parts";

export async function GET(request: Request): Promise<Response> {
  const { code, problem } = Object.fromEntries(new URL(request.url).searchParams);
  const typed = typedCode(code ?? "").slice(0, LIMITS.nameLength);
  if (typed) return redirectTo(`/join/${encodeURIComponent(typed)}`);
  return joinPage(await askForCode(code === undefined ? problem : "play:problem.wrongCode"));
}
