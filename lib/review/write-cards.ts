// Each statement handles all its rows at once: on the embedded database, every game waits while it runs.
import type { Transaction } from "@/lib/db/client";
import type { Memory, Rated } from "./schedule";

export interface CardRow extends Memory {
  id: string;
  studentId: string;
  wordId: string;
}

export interface ReviewRow extends Rated {
  id: string;
  cardId: string;
  exercise: string;
  ms: number;
  simulated: boolean;
}

/** Adds or replaces the cards, and adds their new answers. */
export async function writeCards(tx: Transaction, cards: CardRow[], reviews: ReviewRow[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Card" SELECT * FROM json_populate_recordset(NULL::"Card", ${JSON.stringify(cards)}::text::json)
    ON CONFLICT (id) DO UPDATE SET due = excluded.due, stability = excluded.stability,
      difficulty = excluded.difficulty, "scheduledDays" = excluded."scheduledDays",
      "learningSteps" = excluded."learningSteps", reps = excluded.reps, lapses = excluded.lapses,
      state = excluded.state, rung = excluded.rung, "startedAt" = excluded."startedAt",
      "reviewedAt" = excluded."reviewedAt"`;
  await tx.$executeRaw`
    INSERT INTO "Review" SELECT * FROM json_populate_recordset(NULL::"Review", ${JSON.stringify(reviews)}::text::json)`;
}
