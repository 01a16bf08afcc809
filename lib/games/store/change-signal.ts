// The listener is kept on `globalThis`, because Next gives each route its own copy of a module.
const shared = globalThis as { classroomHatOnGameChanged?: () => void };

/** The live streams listen here, so that the code which writes a game need not know of them. */
export function onGameChanged(listener: () => void): void {
  shared.classroomHatOnGameChanged = listener;
}

/** Call this after a commit, so that this instance's streams do not wait for their next check. */
export function wakeWatcher(): void {
  shared.classroomHatOnGameChanged?.();
}
