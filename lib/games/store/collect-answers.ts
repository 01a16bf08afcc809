import type { Transaction } from "@/lib/db/client";
import { apply } from "@/lib/engine/apply";
import { formatOf } from "@/lib/engine/format-of";
import type { State } from "@/lib/engine/state";
import { OFFLINE_MS } from "./presence-times";

/**
 * Brings the private answers to the word in play into the state. Any command may close that word, so this comes before
 * each. The caller must hold the lock on the table's row, or an answer could be stored after it was looked for.
 */
export async function withAnswers(
  tx: Transaction,
  table: { id: string; gameId: string; hostId: string | null },
  state: State,
): Promise<State> {
  const { turn, rules } = state;
  const open = turn?.phase === "playing" ? turn.showings.at(-1) : undefined;
  // A host has worked out its states itself, and no answer is taken while there is one.
  if (!turn || !open || table.hostId !== null || !formatOf(rules).hasPrivateAnswers) return state;
  const word = { turn: turn.number, showing: turn.showings.length - 1 };
  const rows = await tx.$queryRaw<{ player: number; ms: number | null }[]>`
    SELECT p.player, a.ms FROM "Participant" p, LATERAL (
      SELECT count(*) AS tries, min(ms) FILTER (WHERE result = 'right') AS ms FROM "PrivateAnswer"
      WHERE "tableId" = ${table.id} AND turn = ${word.turn} AND showing = ${word.showing} AND slip = ${open.slip}
        AND "participantId" = p.id) a
    WHERE p."gameId" = ${table.gameId} AND (a.tries > 0 OR p.player IN (
      SELECT player FROM "Seat" WHERE "gameId" = ${table.gameId} AND status = 'seated'
        AND "seenAt" >= ${new Date(open.drawnAt - OFFLINE_MS).toISOString()}::text::timestamp))`;
  const asked = rows.map(({ player }) => player).filter((player) => !state.away.includes(player));
  const right = rows.flatMap(({ player, ms }) => (ms === null ? [] : { player, ms }));
  const result = apply(state, { type: "collect", ...word, asked, right }, state.at, { kind: "server" });
  return "state" in result ? result.state : state;
}
