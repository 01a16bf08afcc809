import { problemFor } from "@/app/api/server-problem";
import type { Referee } from "@/lib/access/referee";
import type { Teacher } from "@/lib/access/teacher";
import { currentTeacher } from "@/lib/auth/session";
import { TEACHER_HEADER } from "@/lib/engine/protocol/batches";
import { currentReferee } from "@/lib/games/seats/referee-session";
import { describeProblem } from "@/lib/i18n/request";
import { Problem, isProblem, notFound } from "@/lib/problem";
import { faultPage } from "./fault-page";
import { readBody } from "./read-body";
import type { Call, NextHandler, RouteMaker } from "./route-types";

/** Another site may link here, and do nothing else. */
function isCrossSite({ headers, method }: Request): boolean {
  if (method === "GET" && headers.get("sec-fetch-dest") === "document") return false;
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  // Over plain http a browser sends only `Origin`.
  const origin = headers.get("origin");
  if (!origin) return false;
  const hosts = [headers.get("host"), headers.get("x-forwarded-host")];
  return !URL.canParse(origin) || !hosts.includes(new URL(origin).host);
}

/** Every failure has one shape: `{ error: { code, message } }`, the message in the visitor's language. */
async function failure({ method, headers }: Request, error: unknown): Promise<Response> {
  const problem = problemFor(error);
  const isFollowedLink = method === "GET" && headers.get("accept")?.startsWith("text/html");
  if (isFollowedLink && problem.status >= 500) return faultPage(problem);
  const body = { error: { code: problem.code, message: await describeProblem(problem) } };
  return Response.json(body, { status: problem.status });
}

/** What every route does: it refuses other sites and odd paths, and turns a result or an error into a response. */
export function respond<Param extends string>(
  handler: (call: Call<Param>) => Promise<unknown>,
): NextHandler<Param> {
  return async (request, context) => {
    try {
      if (isCrossSite(request)) throw new Problem("problems:crossSite", {}, 403);
      const params = await context.params;
      if (Object.values(params ?? {}).some((value) => !/^[\w.-]+$/.test(String(value)))) throw notFound();
      const result = await handler({ request, params });
      if (result instanceof Response) return result;
      return Response.json(result ?? {}, { headers: { "Cache-Control": "no-store" } });
    } catch (error) {
      return failure(request, error);
    }
  };
}

export const publicRoute: RouteMaker<object> = (takes, handler) =>
  respond(async (call) => handler({ ...call, body: await readBody(call.request, takes) }));

export async function admitTeacher(): Promise<Teacher> {
  const teacher = await currentTeacher();
  if (!teacher) throw new Problem("problems:signedOut", {}, 401);
  return teacher;
}

export const teacherRoute: RouteMaker<{ teacher: Teacher }> = (takes, handler) =>
  respond(async (call) => {
    const teacher = await admitTeacher();
    return handler({ ...call, teacher, body: await readBody(call.request, takes) });
  });

/** For running a game, which a substitute with its host link may do too. */
export const refereeRoute: RouteMaker<{ referee: Referee }> = (takes, handler) =>
  respond(async (call) => {
    const referee = await currentReferee();
    if (!referee) throw new Problem("problems:signedOut", {}, 401);
    const body = await readBody(call.request, takes);
    return handler({ ...call, referee, body }).catch((error: unknown) => {
      // With a host link or another account in the browser, a teacher who is signed out is still a referee.
      const opener = call.request.headers.get(TEACHER_HEADER);
      const isSignedOut = opener !== null && opener !== referee.teacher?.id;
      throw isSignedOut && isProblem(error) && error.status === 404
        ? new Problem("problems:signedOut", {}, 401)
        : error;
    });
  });
