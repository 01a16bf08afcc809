/** The page to return to after signing in. Only a plain path passes, so a link cannot lead to another site. */
export function nextPath(given: string | null): string | undefined {
  return given && /^(\/[\w-]+)+$/.test(given) ? given : undefined;
}
