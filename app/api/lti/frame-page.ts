// The pages that an LMS may show in a frame. They read no cookie that signs anyone in, so framing them gains nothing.
import { randomUUID } from "node:crypto";
import type { Locale } from "@/lib/i18n/locales";
import { directionOf } from "@/lib/text/language";
import { markup, type Markup } from "./markup";

/** A route handler cannot use the app's style sheet, so the theme's colours are repeated here. */
const STYLE = `
  * { box-sizing: border-box; }
  body { margin: 0; background: #fbf4e6; color: #2a2033; font: 1.0625rem/1.45 ui-rounded, system-ui, sans-serif; }
  main, form, ul { display: flex; flex-direction: column; gap: .75rem; }
  main { max-width: 32rem; margin: 0 auto; padding: 1.25rem 1rem; overflow-wrap: anywhere; }
  header { display: flex; align-items: center; gap: .75rem; }
  svg { flex: none; width: 3.5rem; }
  h1 { font-size: 1.5rem; line-height: 1.2; }
  h1, p, ul { margin: 0; padding: 0; }
  ul { gap: .5rem; list-style: none; }
  small, .soft { color: #62566b; font-weight: 400; }
  small { display: block; font-size: .9rem; }
  .note { padding: .75rem 1rem; border-radius: .75rem; background: #fff1c7; }
  a, button, input { display: block; width: 100%; padding: .7rem 1rem; border: 2px solid #8f7f62; border-radius: 1rem;
    background: #fffdf8; color: inherit; font: inherit; }
  a, button { font-weight: 800; text-align: center; text-decoration: none; cursor: pointer; }
  li button { border-color: #e2d3b4; text-align: start; }
  a:hover, button:hover { border-color: #5b2bc9; background: #ece4fd; }
  .primary, .primary:hover { border-color: #3f1a96; background: #5b2bc9; color: white; font-size: 1.25rem; }
  :focus-visible { outline: 3px solid #5b2bc9; outline-offset: 2px; }`;

const HAT = markup`<svg viewBox="0 0 120 120" aria-hidden="true">
<ellipse cx="60" cy="52" rx="56" ry="14" fill="#5b2bc9"/><ellipse cx="60" cy="51" rx="35" ry="8" fill="#2a2033"/>
<path d="m22 20 18-7 15 45-18 4zM80 12l19 8-17 42-18-5zM51 4l21 2-3 54H49z" fill="#fff" stroke="#2a2033" stroke-width="2"/>
<path d="M26 58h68l-4 49c-14 11-46 11-60 0z" fill="#5b2bc9"/><path d="M26 60h68l-1.5 18c-18 8-47 8-65 0z" fill="#ffc53d"/>
<path d="M4 52q10-1 21-1c4 10 66 10 70 0q11 0 21 1c0 22-112 22-112 0z" fill="#3f1a96"/></svg>`;

export interface FramePage {
  title: string;
  body: Markup;
  /** The app's own code, never a user's text. */
  script?: string;
  status?: number;
}

export function hiddenFields(fields: Record<string, string>): Markup[] {
  return Object.entries(fields).map(
    ([name, value]) => markup`<input type="hidden" name="${name}" value="${value}">`,
  );
}

export function frameResponse(locale: Locale, { title, body, script, status = 200 }: FramePage): Response {
  const nonce = randomUUID();
  const page = markup`<!doctype html>
<html lang="${locale}" dir="${directionOf(locale)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ safe: STYLE }}</style>
<main><header>${HAT}<h1><bdi>${title}</bdi></h1></header>${body}</main>
${script && markup`<script nonce="${nonce}">${{ safe: script }}</script>`}
</html>`;
  return new Response(page.safe, {
    status,
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      // Any site may be the frame: Canvas and Schoology are shown under schools' own names, which no launch tells.
      "Content-Security-Policy": `default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'; base-uri 'none'; frame-ancestors *`,
      "Cache-Control": "no-store",
    },
  });
}
