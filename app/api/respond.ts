import type { z } from "zod";
import { problemFor } from "@/app/api/server-problem";
import type { Referee } from "@/lib/access/referee";
import type { Teacher } from "@/lib/access/teacher";
import { currentTeacher } from "@/lib/auth/session";
import { TEACHER_HEADER } from "@/lib/engine/protocol/batches";
import { currentReferee } from "@/lib/games/seats/referee-session";
import { describeProblem } from "@/lib/i18n/request";
import { LIMITS } from "@/lib/limits";
import { Problem, isProblem, notFound } from "@/lib/problem";
import { faultPage } from "./fault-page";

/** A row of a word list holds short lists of its own. */
const MOST_LIST_ITEMS = 5 * LIMITS.fileRows;

/** A body that goes on for longer than this past its limit has its connection closed. */
const MOST_DISCARDED_BYTES = LIMITS.unpackedBytes;

type Route<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;
/** Returns a `Response`, or a value to send as JSON. */
type Handler<Call> = (call: Call) => Promise<unknown>;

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

export function publicRoute<Params extends object = object>(
  handler: Handler<{ request: Request; params: Params }>,
): Route<Params> {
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

export function teacherRoute<Params extends object = object>(
  handler: Handler<{ request: Request; params: Params; teacher: Teacher }>,
): Route<Params> {
  return publicRoute<Params>(async (call) => {
    const teacher = await currentTeacher();
    if (!teacher) throw new Problem("problems:signedOut", {}, 401);
    return handler({ ...call, teacher });
  });
}

/** For running a game, which a substitute with its host link may do too. */
export function refereeRoute<Params extends object>(
  handler: Handler<{ request: Request; params: Params; referee: Referee }>,
): Route<Params> {
  return publicRoute<Params>(async (call) => {
    const referee = await currentReferee();
    if (!referee) throw new Problem("problems:signedOut", {}, 401);
    return handler({ ...call, referee }).catch((error: unknown) => {
      // With a host link or another account in the browser, a teacher who is signed out is still a referee.
      const opener = call.request.headers.get(TEACHER_HEADER);
      const isSignedOut = opener !== null && opener !== referee.teacher?.id;
      throw isSignedOut && isProblem(error) && error.status === 404
        ? new Problem("problems:signedOut", {}, 401)
        : error;
    });
  });
}

/**
 * Keeps nothing past the limit, whatever length the request claims. The rest is still read, because a browser
 * takes no answer until it has sent its whole body, and the connection's next request comes after it.
 */
export async function readBytes(request: Request, limit: number = LIMITS.requestBytes): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  // A connection that breaks in mid-request is everyday Wi-Fi, and no fault of the server's to log.
  const read = (): Promise<ReadableStreamReadResult<Uint8Array>> | undefined =>
    reader?.read().catch(() => Promise.reject(new Problem("problems:serverFault", {}, 400)));
  for (let part = await read(); part && !part.done; part = await read()) {
    size += part.value.length;
    if (size <= limit) chunks.push(part.value);
    else if (size > limit + MOST_DISCARDED_BYTES) await reader?.cancel();
  }
  if (size > limit) throw new Problem("problems:requestTooLarge", { limit: limit / 1000 }, 413);
  return Buffer.concat(chunks);
}

/** Checking a list costs far more than reading it, so one that is too long for any route is refused first. */
function parseJson(text: string): unknown {
  let items = 0;
  try {
    return JSON.parse(text, function (this: unknown, _key, part: unknown) {
      if (Array.isArray(this) && (this.length > LIMITS.fileRows || ++items > MOST_LIST_ITEMS)) {
        throw new Problem("problems:tooManyRows", { limit: LIMITS.fileRows }, 413);
      }
      // Postgres refuses the NUL character anywhere in text.
      return typeof part === "string" ? part.replaceAll("\0", " ") : part;
    });
  } catch (error) {
    throw isProblem(error) ? error : new Problem("problems:badRequest", { detail: "JSON" });
  }
}

export async function readJson<T>(request: Request, schema: z.ZodType<T>, limit?: number): Promise<T> {
  const value = parseJson((await readBytes(request, limit)).toString("utf8"));
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  throw new Problem("problems:badRequest", { detail: [issue?.path.join("."), issue?.message].join(": ") });
}
