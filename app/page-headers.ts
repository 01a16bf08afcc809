// The headers of every page. `proxy.ts` adds them to Next's pages, and the student's plain pages add their own.
import type { NextRequest, NextResponse } from "next/server";
import { STUDENT_BADGE, TEACHER_BADGE } from "@/lib/auth/badges";
import { DEVICE_COOKIE, DEVICE_COOKIE_SECONDS, deviceSecretIn } from "@/lib/auth/device-cookie";
import { isHttps } from "@/lib/auth/is-https";
import { BADGES_HEADER } from "@/lib/offline/kept-pages";

export function newNonce(): string {
  return btoa(crypto.randomUUID());
}

export function contentSecurityPolicy(nonce: string): string {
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

export function addPageHeaders(response: Response, request: NextRequest, nonce: string): void {
  const badge = (name: string): string => request.cookies.get(name)?.value ?? "";
  const badges = new URLSearchParams({ student: badge(STUDENT_BADGE), teacher: badge(TEACHER_BADGE) });
  response.headers.set(BADGES_HEADER, badges.toString());
  response.headers.set("Content-Security-Policy", contentSecurityPolicy(nonce));
}

/** The browser's own secret, or else a new one. */
export function deviceSecretFor(request: NextRequest): string {
  return deviceSecretIn(request.cookies) ?? crypto.randomUUID();
}

/** It comes with a page, not with the answer to joining, so a lost answer cannot strand a seat. */
export function addDeviceCookie(response: NextResponse, request: NextRequest, secret: string): void {
  response.cookies.set(DEVICE_COOKIE, secret, {
    httpOnly: true,
    sameSite: "lax",
    secure: isHttps(request.headers),
    maxAge: DEVICE_COOKIE_SECONDS,
  });
}
