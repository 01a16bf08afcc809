import type { TFunction } from "i18next";
import { readBytes } from "@/app/api/read-body";
import { respond } from "@/app/api/respond";
import type { Call, NextHandler } from "@/app/api/route-types";
import { problemFor } from "@/app/api/server-problem";
import { localeOf, type Locale } from "@/lib/i18n/locales";
import { describeProblem, getT, requestLocale } from "@/lib/i18n/request";
import { launchLocale } from "@/lib/lti/read-launch";
import { toolOrigin } from "@/lib/lti/tool-addresses";
import { notFound } from "@/lib/problem";
import { frameResponse, type FramePage } from "./frame-page";
import { markup } from "./markup";

const FORM_BYTES = 200_000;

export interface FrameCall<Param extends string = "id"> {
  params: Record<Param, string>;
  /** The posted form, or else the address's query. */
  fields: URLSearchParams;
  /** The user's language in the LMS, or else their browser's. */
  locale: Locale;
  t: TFunction<"lms">;
  origin: string;
}

type FrameHandler<Param extends string> = (call: FrameCall<Param>) => Promise<FramePage | Response>;

async function fieldsOf(request: Request): Promise<URLSearchParams> {
  const text =
    request.method === "POST" ? String(await readBytes(request, FORM_BYTES)) : new URL(request.url).search;
  // Postgres refuses the NUL character.
  return new URLSearchParams(text.replace(/%00|\0/g, ""));
}

/** A person reads the answer, so a refusal is a page too. */
async function answer<Param extends string>(
  { request, params }: Call<Param>,
  handler: FrameHandler<Param>,
): Promise<Response> {
  let locale = await requestLocale();
  try {
    const fields = await fieldsOf(request);
    locale = launchLocale(fields.get("id_token") ?? "") ?? localeOf(fields.get("locale") ?? "") ?? locale;
    if (Object.values(params).some((value) => !/^[\w-]+$/.test(String(value)))) throw notFound();
    const t = await getT("lms", locale);
    const result = await handler({ params, fields, locale, t, origin: toolOrigin(request.headers) });
    return result instanceof Response ? result : frameResponse(locale, result);
  } catch (error) {
    const [problem, t] = [problemFor(error), await getT("lms", locale)];
    const body = markup`<p role="alert">${await describeProblem(problem, locale)}</p>`;
    return frameResponse(locale, { title: t("refused"), body, status: problem.status });
  }
}

/** For what an LMS sends the browser to. These are the only routes that answer another site. */
export function launchRoute<Param extends string = "id">(handler: FrameHandler<Param>): NextHandler<Param> {
  return async (request, { params }) => answer({ request, params: await params }, handler);
}

/** For a form on one of the frame's own pages. Another site's is refused. */
export function frameFormRoute(handler: FrameHandler<"id">): NextHandler<"id"> {
  return respond((call) => answer(call, handler));
}
