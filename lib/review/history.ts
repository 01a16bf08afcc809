import type { Student } from "@/lib/auth/student";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import type { Format } from "@/lib/engine/rules";
import { QUARTER_HOUR_MS, dayOf, type Day } from "./days";
import type { Learner } from "./learner";

const GAMES_SHOWN = 20;
const CALENDAR_DAYS = 366;

/** A game that the student took part in, with their own part only. */
export interface OwnGame {
  id: string;
  title: string;
  format: Format;
  at: Date;
  /** Words that they were named as guessing. */
  guessed: number;
  /** Words that were guessed while they, or their team, explained. */
  explained: number;
}

export function ownGames(student: Student): Promise<OwnGame[]> {
  return db().$queryRaw<OwnGame[]>`
    SELECT g.id, g.title, g.format::text, max(a."playedAt") AS at,
      count(*) FILTER (WHERE part.scored AND part.role = 'guesser')::int AS guessed,
      count(*) FILTER (WHERE part.scored AND part.role = 'explainer')::int AS explained
    FROM (SELECT * FROM "Participant" WHERE "studentId" = ${student.id} ORDER BY "gameId" DESC LIMIT ${2 * GAMES_SHOWN}) p
    JOIN "Game" g ON g.id = p."gameId"
    JOIN "AttemptPlayer" part ON part."participantId" = p.id JOIN "Attempt" a ON a.id = part."attemptId"
    GROUP BY g.id ORDER BY at DESC LIMIT ${GAMES_SHOWN}`;
}

export interface Practice {
  /** The number of answers on each of the student's days that has any. */
  days: Map<Day, number>;
  isSimulated: boolean;
}

export async function practiceOf({ id, timeZone }: Learner, now: Date): Promise<Practice> {
  // Rows are grouped into days here rather than in SQL, because Postgres may not know the browser's name for the
  // zone.
  const rows = await db().$queryRaw<{ quarter: number; answers: number; simulated: boolean }[]>`
    SELECT floor(extract(epoch FROM r."answeredAt") * 1000 / ${QUARTER_HOUR_MS})::int AS quarter,
      count(*)::int AS answers, bool_or(r.simulated) AS simulated
    FROM "Card" c JOIN "Review" r ON r."cardId" = c.id
    WHERE c."studentId" = ${id} AND r."answeredAt" > ${new Date(now.getTime() - CALENDAR_DAYS * DAY_MS)}
    GROUP BY 1`;
  const days = new Map<Day, number>();
  for (const { quarter, answers } of rows) {
    const day = dayOf(quarter * QUARTER_HOUR_MS, timeZone);
    days.set(day, (days.get(day) ?? 0) + answers);
  }
  return { days, isSimulated: rows.some(({ simulated }) => simulated) };
}
