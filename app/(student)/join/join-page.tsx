// The join pages are route handlers that answer with plain HTML. A whole class asks for them at once, and as pages of
// Next they cost the server several times as much and each phone a framework that they have no use for.
import type { ReactNode } from "react";
import { Hat } from "@/app/_ui/hat";
import { IfNewEnough, TooOldNotice } from "@/app/_ui/old-browsers/too-old";
import type { Locale } from "@/lib/i18n/locales";
import { getT, requestLocale } from "@/lib/i18n/request";
import { directionOf } from "@/lib/text/language";
import { JOIN_STYLE } from "./join-style";

export interface JoinScreen {
  /** The language of the heading and the content, which in a game is the projector's. */
  locale: Locale;
  heading: string;
  /** It may hold no client component and none that is async. */
  content: ReactNode;
}

export async function joinPage({ locale, heading, content }: JoinScreen): Promise<Response> {
  const [visitors, t, common] = [await requestLocale(), await getT("play"), await getT("common")];
  // Next refuses a static import of this module, though a route handler may use it.
  const { renderToStaticMarkup } = await import("react-dom/server");
  const markup = renderToStaticMarkup(
    <html lang={visitors} dir={directionOf(visitors)}>
      <body>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={common("tagline")} />
        <title>{`${t("join.title")} · ${common("appName")}`}</title>
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <style>{JOIN_STYLE}</style>
        {await TooOldNotice()}
        <IfNewEnough>
          <main lang={locale} dir={directionOf(locale)}>
            <h1>
              <Hat />
              {heading}
            </h1>
            {content}
          </main>
        </IfNewEnough>
      </body>
    </html>,
  );
  return new Response(`<!doctype html>${markup}`, {
    headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "private, no-store" },
  });
}

/** Relative, because the server may not know the address that the phone reached it by. */
export function redirectTo(path: string): Response {
  return new Response(null, {
    status: 307,
    headers: { Location: path, "Cache-Control": "private, no-store" },
  });
}
