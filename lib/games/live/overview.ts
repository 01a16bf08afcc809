import { lastAnswerMs } from "@/lib/engine/format-of";
import type { Overview, TableSummary } from "@/lib/engine/protocol/frame";
import { wordOf, type ShownWord } from "@/lib/engine/protocol/game-text";
import { scorers } from "@/lib/engine/scorers";
import { scores, wordsGuessed } from "@/lib/engine/scores";
import { presentIn } from "@/lib/engine/sides";
import { allTurns } from "@/lib/engine/state";
import { supportOf } from "@/lib/engine/support";
import { missedSlips, viewFor } from "@/lib/engine/view";
import type { LiveTable } from "../seats/room";
import type { LiveGame } from "./watcher";

function summaryOf({ id, number, state }: LiveTable): TableSummary {
  const { turn, rules, sides, at } = state;
  const totals = scores(state);
  const best = rules.target === null ? Math.max(1, ...totals) : Infinity;
  return {
    id,
    number,
    at,
    guessed: wordsGuessed(state),
    players: sides.flatMap((_, side) => presentIn(state, side)),
    leaders: [...new Set(scorers(state).flatMap((players, side) => (totals[side] === best ? players : [])))],
    turn: turn && {
      phase: turn.phase,
      explainers: turn.lineups[0].explainers,
      clock: turn.clock,
      lastAnswerMs: lastAnswerMs(rules),
    },
  };
}

interface Digest {
  summary: TableSummary;
  guessedSlips: Set<number>;
}

// A tap leaves the other tables as they are, so each version of a table is summed up once.
const digests = new WeakMap<LiveTable, Digest>();

function digestOf(table: LiveTable): Digest {
  const known = digests.get(table);
  if (known) return known;
  const guessedSlips = new Set<number>();
  for (const { showings } of allTurns(table.state))
    for (const { slip, outcome } of showings) if (outcome === "guessed") guessedSlips.add(slip);
  const digest = { summary: summaryOf(table), guessedSlips };
  digests.set(table, digest);
  return digest;
}

export function overviewOf({ room, tables, offline }: LiveGame): Overview {
  const { gameText, joinCode, isLocked, plan, suggestions, settings } = room;
  const states = tables.map(({ state }) => state);
  const summaries = tables.map((table) => digestOf(table).summary);
  const guessed = new Set(tables.flatMap((table) => [...digestOf(table).guessedSlips]));
  const word = (slip: number): ShownWord => wordOf(gameText, slip);
  const count = (verdict: string): number => suggestions.filter((it) => it.verdict === verdict).length;
  const previewing = states.length > 1 ? states.find(({ isPreviewing }) => isPreviewing) : undefined;
  // Each table has the same words in its hat, so none is named while any table plays.
  const isOver = states.length > 1 && states.every(({ turn }) => turn === null);
  const [support = settings.rules.support, otherSupport] = new Set(states.map(supportOf));
  return {
    joinCode,
    isLocked,
    plan,
    tables: summaries,
    hasClass: settings.classId !== null,
    nextGameId: room.nextGameId,
    seats: room.seats.map(({ id, kind, status, player, tableNumber, name }) => ({
      id,
      kind,
      status,
      player,
      tableNumber,
      name,
      isOnline: !offline.has(id),
    })),
    support: otherSupport ? null : support,
    ownWords: { waiting: count("waiting"), accepted: count("accepted") },
    progress: {
      guessed: summaries.reduce((sum, table) => sum + table.guessed, 0),
      target: settings.rules.target,
      different: guessed.size,
      words: gameText.words.length,
    },
    preview: (previewing && viewFor(previewing, { kind: "screen" }).preview?.map(word)) ?? null,
    recap: isOver ? missedSlips(states).map(word) : [],
  };
}
