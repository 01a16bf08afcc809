/** `proxy.ts` puts the address that was asked for into this header, since a layout is not told it. */
export const ASKED_PATH_HEADER = "x-hat-path";

/** Where a teacher lands after signing in, unless they had asked for another page. */
export const FIRST_PAGE = "/games";

/** The page to return to after signing in. Only a plain path and query pass, so no link leads to another site. */
export function returnPath(given: unknown): string | undefined {
  const isPlain = typeof given === "string" && /^(\/[\w-]+)+(\?[!-~]{0,2000})?$/.test(given);
  return isPlain && given !== FIRST_PAGE ? given : undefined;
}

/** Adds the page to return to, as `next`, to an address on the way through signing in. */
export function withReturnPath(address: string, given: unknown): string {
  const next = returnPath(given);
  if (!next) return address;
  return `${address}${address.includes("?") ? "&" : "?"}next=${encodeURIComponent(next).replaceAll("%2F", "/")}`;
}
