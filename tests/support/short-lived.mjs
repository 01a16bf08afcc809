/**
 * V8's settings for a process that lives for seconds or minutes, where optimising code hard costs more processor
 * time than it saves. That goes above all for PGlite's WebAssembly. More room for new objects means fewer
 * collections of garbage.
 */
export const SHORT_LIVED_FLAGS = ["--liftoff-only", "--no-turbo-inlining", "--max-semi-space-size=64"];
