import type { PrismaPGlite } from "pglite-prisma-adapter";

// The launcher and the app are separate bundles, so `globalThis` is the only place that they share.
const shared = globalThis as { classroomHatAdapter?: PrismaPGlite };

/** Hands the embedded database, which the launcher has locked and migrated, to the app. */
export function shareAdapter(adapter: PrismaPGlite): void {
  shared.classroomHatAdapter = adapter;
}

export function sharedAdapter(): PrismaPGlite | undefined {
  return shared.classroomHatAdapter;
}
