import { LIMITS } from "@/lib/limits";

/** How many students a game with no class can be planned for, and how many are assumed until the teacher says. */
export const HEADCOUNT = { min: 2, max: LIMITS.classStudents, usual: 28 } as const;
