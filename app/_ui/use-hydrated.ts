import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False on the server and until the page's scripts have run, which takes a while on an old laptop. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
