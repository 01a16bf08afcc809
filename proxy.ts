import { NextResponse, type NextRequest } from "next/server";
import { STUDENT_BADGE, TEACHER_BADGE } from "@/lib/auth/badges";
import { DEVICE_COOKIE, DEVICE_COOKIE_SECONDS } from "@/lib/auth/device-cookie";
import { isHttps } from "@/lib/auth/is-https";
import { ASKED_PATH_HEADER } from "@/lib/auth/return-path";
import { BADGES_HEADER } from "@/lib/offline/kept-pages";

const STUDENT_PAGES = /^\/(join|remote|review)(\/|$)/;

function contentSecurityPolicy(nonce: string): string {
  const isDev = process.env.NODE_ENV === "development";
  // No upgrade-insecure-requests: a school's own network serves the app over plain http.
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${isDev ? " 'unsafe-eval'" : ""}`,
    // Sizes that are measured at run time are inline styles, and so is a dialog's scroll lock.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Gives each page a policy with a nonce of its own. Next reads it from the request and marks its scripts. */
export function proxy(request: NextRequest): NextResponse {
  // Pages pass parts of their address to Postgres, which refuses the NUL character.
  if (request.nextUrl.pathname.includes("%00")) return new NextResponse(null, { status: 404 });
  const policy = contentSecurityPolicy(btoa(crypto.randomUUID()));
  // It comes with the page, not with the answer to joining, so a lost answer cannot strand a seat.
  const device =
    STUDENT_PAGES.test(request.nextUrl.pathname) &&
    (request.cookies.get(DEVICE_COOKIE)?.value ?? crypto.randomUUID());
  if (device) request.cookies.set(DEVICE_COOKIE, device);
  const headers = new Headers(request.headers);
  headers.set("Content-Security-Policy", policy);
  headers.set(ASKED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set("Content-Security-Policy", policy);
  const badge = (name: string): string => request.cookies.get(name)?.value ?? "";
  const badges = new URLSearchParams({ student: badge(STUDENT_BADGE), teacher: badge(TEACHER_BADGE) });
  response.headers.set(BADGES_HEADER, badges.toString());
  if (device) {
    response.cookies.set(DEVICE_COOKIE, device, {
      httpOnly: true,
      sameSite: "lax",
      secure: isHttps(request.headers),
      maxAge: DEVICE_COOKIE_SECONDS,
    });
  }
  return response;
}

export const config = { matcher: "/((?!api/|_next/static/|emoji/|fonts/|icons/|service-worker.js).*)" };
