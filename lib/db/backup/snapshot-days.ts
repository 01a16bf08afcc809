/** This constant has its own file, because pages show it and must not load the code that writes to disk. */
export const SNAPSHOT_DAYS = 30;
