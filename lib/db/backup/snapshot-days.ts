/** In a file of its own, because pages name it and must not load the code that writes to disk. */
export const SNAPSHOT_DAYS = 30;
