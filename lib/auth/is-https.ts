/** Behind several proxies the header is a list, which begins with the browser's own scheme. */
export function isHttps(headers: Pick<Headers, "get">): boolean {
  return headers.get("x-forwarded-proto")?.startsWith("https") ?? false;
}
