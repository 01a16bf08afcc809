// The join pages and the student's game page are route handlers that write their own HTML. A whole class asks for
// them at once, and as pages of Next they cost the server twice as much, and each phone a router that it never uses.
import { NextResponse, type NextRequest } from "next/server";
import type { ReactNode } from "react";
import { IfNewEnough, TooOldNotice } from "@/app/_ui/old-browsers/too-old";
import { faultPage } from "@/app/api/fault-page";
import { problemFor } from "@/app/api/server-problem";
import { getT, requestLocale } from "@/lib/i18n/request";
import { notFound } from "@/lib/problem";
import { directionOf } from "@/lib/text/language";
import { addDeviceCookie, addPageHeaders, deviceSecretFor, newNonce } from "../page-headers";

/** `title` comes before the app's name. `body` may hold no client component, and none that is async. */
export type PlainAnswer = { title?: string; body: ReactNode } | { redirect: string };

const UNCACHED = { "Cache-Control": "private, no-store" };

/** The address of a file that lib/cli/setup/phone-bundle.mjs makes. It changes with each build. */
export function phoneFile(name: "main.js" | "main.css"): string {
  return `/phone/${name}?v=${process.env.HAT_PHONE_VERSION ?? ""}`;
}

async function documentOf(title: string | undefined, body: ReactNode): Promise<string> {
  const [locale, t] = [await requestLocale(), await getT("common")];
  // Next refuses a static import of this module, though a route handler may use it.
  const { renderToStaticMarkup } = await import("react-dom/server");
  const markup = renderToStaticMarkup(
    <html lang={locale} dir={directionOf(locale)}>
      <body>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={t("tagline")} />
        <title>{title ? `${title} · ${t("appName")}` : t("appName")}</title>
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="stylesheet" href={phoneFile("main.css")} precedence="default" />
        {await TooOldNotice()}
        <IfNewEnough>{body}</IfNewEnough>
      </body>
    </html>,
  );
  return `<!doctype html>${markup}`;
}

async function responseFor(answer: PlainAnswer): Promise<NextResponse> {
  // The address is relative, because the server may not know the one that the phone reached it by.
  if ("redirect" in answer)
    return new NextResponse(null, { status: 307, headers: { ...UNCACHED, Location: answer.redirect } });
  return new NextResponse(await documentOf(answer.title, answer.body), {
    headers: { ...UNCACHED, "Content-Type": "text/html; charset=utf-8" },
  });
}

/** Makes a page's `GET`. A script of the page needs the `nonce`. */
export function plainPage<Params>(
  answer: (asked: {
    params: Params;
    query: Partial<Record<string, string>>;
    nonce: string;
  }) => Promise<PlainAnswer>,
): (request: NextRequest, context: { params: Promise<Params> }) => Promise<Response> {
  return async (request, { params }) => {
    const { pathname, searchParams } = request.nextUrl;
    // Parts of the address go to Postgres, which refuses the NUL character.
    if (pathname.includes("%00")) return faultPage(notFound());
    try {
      const [nonce, query] = [newNonce(), Object.fromEntries(searchParams)];
      const response = await responseFor(await answer({ params: await params, query, nonce }));
      addPageHeaders(response, request, nonce);
      addDeviceCookie(response, request, deviceSecretFor(request));
      return response;
    } catch (error) {
      return faultPage(problemFor(error));
    }
  };
}
