import { db } from "@/lib/db/client";
import { getT } from "@/lib/i18n/request";
import { aGame, host, numberedWords } from "./games";

/** Sends the game, and gives a function that names a word by the order of its first showing: 1, 2, 3… */
export async function numbering({ game, gameId }) {
  await game.send();
  const words = await db().gameWord.findMany({ where: { gameId } });
  const slips = [...new Set(game.attempts().map(({ slip }) => slip))];
  const ids = slips.map((slip) => words.find((word) => word.slip === slip)!.wordId);
  return { ids, nth: (id: string) => ids.indexOf(id) + 1 };
}

/**
 * Pairs, with E absent:
 *
 *   A to B  1 guessed in 4 s, 2 in 10 s, 3 passed as unknown after 1 s, 4 guessed in 20 s, 5 timed out after 5 s
 *   C to D  6 guessed in 8 s, 7 fouled after 3 s
 *   B to A  8 guessed in 38 s, 9 cut off after 2 s
 */
export async function paperGame() {
  const options = { students: "ABCDE", sides: ["AB", "CD"], words: numberedWords(200), rules: { passes: 1 } };
  const lesson = await aGame("pairs", options);
  const { game } = lesson;
  game.start().wait(4).do("guess").wait(10).do("guess").wait(1).do("pass", { isUnknown: true });
  game.wait(20).do("guess").timeUp().next();
  game.start().wait(8).do("guess").wait(3).do("foul").next();
  game.start().wait(38).do("guess").timeUp();
  return { ...lesson, ...(await numbering(lesson)) };
}

/** One turn of Hot seat that begins at a given time, with a word guessed after each of the given times. */
export async function playedAt(lesson, time: string, seconds: number[], options = {}) {
  const gameId = await lesson.create("hotSeat", {
    ...options,
    rules: { turnSeconds: 600, ...options.rules },
  });
  const game = await host(lesson.teacher, gameId, { at: Date.parse(time) });
  game.now = Date.parse(time);
  game.start();
  for (const wait of seconds) game.wait(wait).do("guess");
  // The word after the last is cut off at once, which is no evidence.
  await game.do("finish").send();
  return gameId;
}

/** Gives a student a card with answers of these FSRS ratings. */
export function reviewed(studentId: string, wordId: string, ratings: number[], answeredAt = new Date()) {
  const memory = {
    stability: 1,
    difficulty: 5,
    scheduledDays: 1,
    learningSteps: 0,
    reps: 1,
    lapses: 0,
    state: 2,
  };
  const answers = ratings.map((rating) => ({
    id: crypto.randomUUID(),
    exercise: "type",
    rating,
    ms: 1,
    answeredAt,
  }));
  return db().card.create({
    data: { studentId, wordId, due: answeredAt, ...memory, reviews: { create: answers } },
  });
}

export async function textsIn(locale = "en", region = locale) {
  const [t, rules, classes] = await Promise.all(
    ["reports", "rules", "classes"].map((name) => getT(name, locale)),
  );
  return { t, rules, classes, region };
}
