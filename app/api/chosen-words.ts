import { z } from "zod";
import { ROUND_WORDS } from "@/lib/review/round-queue";

/** The words that a browser has chosen for a round of open practice. */
export const chosenWords = z.object({ wordIds: z.array(z.string().max(100)).max(ROUND_WORDS) });
