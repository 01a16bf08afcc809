import { NextResponse, type NextRequest } from "next/server";
import {
  addDeviceCookie,
  addPageHeaders,
  contentSecurityPolicy,
  deviceSecretFor,
  newNonce,
} from "@/app/page-headers";
import { DEVICE_COOKIE } from "@/lib/auth/device-cookie";
import { ASKED_PATH_HEADER } from "@/lib/auth/return-path";

const STUDENT_PAGES = /^\/(remote|review)(\/|$)/;

/** Gives each page a policy with a nonce of its own. Next reads it from the request and marks its scripts. */
export function proxy(request: NextRequest): NextResponse {
  // Pages pass parts of their address to Postgres, which refuses the NUL character.
  if (request.nextUrl.pathname.includes("%00")) return new NextResponse(null, { status: 404 });
  const nonce = newNonce();
  const device = STUDENT_PAGES.test(request.nextUrl.pathname) && deviceSecretFor(request);
  if (device) request.cookies.set(DEVICE_COOKIE, device);
  const headers = new Headers(request.headers);
  headers.set("Content-Security-Policy", contentSecurityPolicy(nonce));
  headers.set(ASKED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  const response = NextResponse.next({ request: { headers } });
  addPageHeaders(response, request, nonce);
  if (device) addDeviceCookie(response, request, device);
  return response;
}

// It leaves alone the routes, the files, and the student's plain pages.
export const config = {
  matcher: "/((?!api/|_next/static/|emoji/|phone/|icons/|service-worker.js|join$|(?:join|play)/[^/]+$).*)",
};
