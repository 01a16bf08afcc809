import { randomUUID } from "node:crypto";
import type * as Stored from "@/lib/db/generated/client";
import type { Attempt, AttemptPlayer } from "@/lib/engine/attempts";
import { isCounted, isWordOnScreen } from "@/lib/engine/format-of";
import type { Rules } from "@/lib/engine/rules";

/** The ids of the class, words and participants that attempt rows refer to. */
export interface Keys {
  classId: string | null;
  words: Pick<Stored.GameWord, "slip" | "wordId">[];
  /** By player number. */
  participants: Pick<Stored.Participant, "id" | "support" | "hasOwnSupport">[];
}

function known<T>(value: T | undefined): T {
  if (value === undefined)
    throw new RangeError("The state names a slip or a player that the game does not have");
  return value;
}

function onlyPlayerIn(players: AttemptPlayer[], role: AttemptPlayer["role"]): number | null {
  const [first, second] = players.filter((it) => it.role === role);
  return first && !second ? first.player : null;
}

/** Finds the one attempt that represents a showing in reports. In Race, it is that of the first team to guess. */
function mainAttemptFinder(attempts: Attempt[]): (attempt: Attempt) => Attempt | undefined {
  const keyOf = ({ turn, showing }: Attempt): string => `${turn} ${showing}`;
  const timeOf = ({ outcome, ms }: Attempt): number => (outcome === "guessed" ? ms : Infinity);
  const firsts = new Map<string, Attempt>();
  for (const attempt of attempts) {
    const first = firsts.get(keyOf(attempt));
    if (!first || timeOf(attempt) < timeOf(first)) firsts.set(keyOf(attempt), attempt);
  }
  return (attempt) => firsts.get(keyOf(attempt));
}

/** The engine's attempts of whole turns, as they are stored. */
export function attemptRows(
  table: Pick<Stored.Table, "id" | "gameId">,
  { classId, words, participants }: Keys,
  rules: Rules,
  attempts: Attempt[],
): { attempts: Stored.Attempt[]; players: Stored.AttemptPlayer[] } {
  const wordIds = new Map(words.map(({ slip, wordId }) => [slip, wordId]));
  const firstOf = mainAttemptFinder(attempts);
  const rows = attempts.map((it) => {
    const { players, slip, at, count, isSelfReported, ...attempt } = it;
    const id = randomUUID();
    const first = firstOf(it);
    // The shared screen gives everyone the game's support. A printed list can be the explainer's own.
    const speaker = players.find(({ role }) => role === "explainer");
    const explainer = isWordOnScreen(rules) ? undefined : participants[speaker?.player ?? -1];
    return {
      attempt: {
        ...attempt,
        id,
        gameId: table.gameId,
        tableId: table.id,
        classId,
        format: rules.format,
        wordId: known(wordIds.get(slip)),
        support: explainer?.hasOwnSupport ? explainer.support : attempt.support,
        explainer: isSelfReported ? null : onlyPlayerIn(players, "explainer"),
        // A private answer is evidence in a row of its own.
        guesser: isCounted(rules) ? null : onlyPlayerIn(players, "guesser"),
        asked: count?.asked ?? null,
        gotIt: count?.right ?? null,
        selfReported: isSelfReported,
        extra: first !== it,
        overheard: first !== it && first?.outcome === "guessed",
        playedAt: new Date(at),
      },
      players: players.map(({ player, ...part }) => ({
        ...part,
        attemptId: id,
        participantId: known(participants[player]).id,
      })),
    };
  });
  return { attempts: rows.map(({ attempt }) => attempt), players: rows.flatMap(({ players }) => players) };
}
