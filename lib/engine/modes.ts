export const TASK_MODES = ["explain", "draw", "show"] as const;
export type TaskMode = (typeof TASK_MODES)[number];
/** `clue` is the single word of the third round. */
export type Mode = TaskMode | "clue";
