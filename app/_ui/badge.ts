import { useState, useSyncExternalStore } from "react";
import { BADGE_SECONDS } from "@/lib/auth/badges";

/** Over plain http no event tells of a changed cookie. */
const CHECK_MS = 500;
/** A tab that comes back from the background, or from the Back button's memory, is checked at once. */
const RETURNS = ["visibilitychange", "pageshow", "focus"];

const listeners = new Set<() => void>();

function subscribe(check: () => void): () => void {
  const timer = setInterval(check, CHECK_MS);
  listeners.add(check);
  for (const event of RETURNS) addEventListener(event, check);
  return () => {
    clearInterval(timer);
    listeners.delete(check);
    for (const event of RETURNS) removeEventListener(event, check);
  };
}

/** Empty if the browser has none. */
export function readBadge(name: string): string {
  const cookie = document.cookie.split("; ").find((it) => it.startsWith(`${name}=`));
  return cookie?.slice(name.length + 1) ?? "";
}

export function setBadge(name: string, value: string): void {
  document.cookie = `${name}=${value}; Path=/; Max-Age=${BADGE_SECONDS}; SameSite=Lax`;
  for (const check of listeners) check();
}

/** True from the moment that the badge is none of the page's own, whatever it becomes after that. */
export function useHasLeft(name: string, ownBadges: string[]): boolean {
  const isHere = useSyncExternalStore(
    subscribe,
    () => ownBadges.includes(readBadge(name)),
    () => true,
  );
  const [hasLeft, setHasLeft] = useState(false);
  if (!isHere && !hasLeft) setHasLeft(true);
  return hasLeft;
}
