/** The page to return to after signing in. Only a plain path passes, so a link cannot lead to another site. */
export function nextPath(given: unknown): string | undefined {
  return typeof given === "string" && /^(\/[\w-]+)+$/.test(given) ? given : undefined;
}
