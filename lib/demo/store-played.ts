import { randomUUID } from "node:crypto";
import { ownedBy } from "@/lib/access/owner";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import { insertAll } from "@/lib/db/insert-all";
import { attemptsOf } from "@/lib/engine/attempts";
import { closedTurns, type State } from "@/lib/engine/state";
import type { FrozenWord } from "@/lib/games/setup/game-words";
import { attemptRows } from "@/lib/games/store/attempt-rows";
import type { GameSettings } from "@/lib/games/store/settings";
import { storedState } from "@/lib/games/store/stored-state";
import type { SimulatedAnswer } from "./simulated-counts";

/** A game of one table that was played to its end outside the database. */
export interface PlayedGame {
  title: string;
  settings: GameSettings;
  words: FrozenWord[];
  /** By player number. */
  students: { id: string; name: string }[];
  startedAt: Date;
  state: State;
  answers?: SimulatedAnswer[];
}

/**
 * Stores the rows that playing these games would have left, except the command log, in one statement for each model.
 */
export async function storePlayed(tx: Transaction, teacher: Teacher, games: PlayedGame[]): Promise<void> {
  const rows = games.map(({ title, settings, words, students, startedAt, state, answers = [] }) => {
    const { classId, rules, screenLocale } = settings;
    const [gameId, endedAt] = [randomUUID(), new Date(state.at)];
    const table = {
      id: randomUUID(),
      gameId,
      number: 0,
      ...storedState(state),
      playedAt: endedAt,
      finishedAt: endedAt,
    };
    const participants = students.map(({ id: studentId, name }, player) => {
      return {
        id: randomUUID(),
        gameId,
        player,
        studentId,
        name,
        support: rules.support,
        hasOwnSupport: false,
      };
    });
    const played = closedTurns(state).flatMap((turn) => attemptsOf(state, turn));
    const { attempts, players } = attemptRows(table, { classId, words, participants }, rules, played);
    const game = { ...ownedBy(teacher), classId, title, format: rules.format, settings, screenLocale };
    return {
      Game: [{ ...game, id: gameId, createdAt: startedAt, isSample: true }],
      GameWord: words.map((word) => ({ ...word, gameId })),
      Participant: participants,
      Table: [table],
      Attempt: attempts,
      AttemptPlayer: players,
      PrivateAnswer: answers.map(({ player, ...answer }) => {
        return { ...answer, id: randomUUID(), tableId: table.id, participantId: participants[player]?.id };
      }),
    };
  });
  for (const model of [
    "Game",
    "GameWord",
    "Participant",
    "Table",
    "Attempt",
    "AttemptPlayer",
    "PrivateAnswer",
  ] as const) {
    await insertAll(
      tx,
      model,
      rows.flatMap<object>((game) => game[model]),
    );
  }
}
