import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";
import { formatOf } from "@/lib/game/format-of";
import type { Format, Mode } from "@/lib/game/rules";
import { seatingOf } from "@/lib/game/sides";
import type { Outcome } from "@/lib/game/state";
import { gameSettingsSchema } from "@/lib/play/schemas";
import { notFound } from "@/lib/problem";
import type { Level } from "@/lib/words/entry";
import { hardestFirst, median, nobodyGot, type Try } from "./hardest-first";

export interface ReportWord {
  slip: number;
  term: string;
  language: string;
  translation: string;
  translationLanguage: string;
  emoji: string;
  level: Level;
}

export interface WordRow extends ReportWord {
  attempts: (Try & { mode: Mode; unknown: boolean })[];
  guessed: number;
  /** The median time of its guesses. */
  typicalMs: number | null;
  nobodyGot: boolean;
}

export interface StudentRow {
  id: string;
  name: string;
  /** Words of the turns in which they held a role alone. A team's result is not one child's. */
  explained: { word: ReportWord; outcome: Outcome; ms: number }[];
  guessing: StudentRow["explained"];
}

export interface GameReport {
  title: string;
  className: string;
  format: Format;
  at: Date;
  isFinished: boolean;
  turns: number;
  words: WordRow[];
  unplayed: ReportWord[];
  students: StudentRow[];
}

export async function gameReport(teacher: Teacher, id: string): Promise<GameReport> {
  const game = await db().game.findUnique({
    where: { id, teacherId: teacher.id },
    include: {
      class: { select: { name: true } },
      tables: { select: { playedAt: true, finishedAt: true } },
      words: { orderBy: { slip: "asc" } },
      participants: { orderBy: { player: "asc" } },
      attempts: { orderBy: [{ turn: "asc" }, { showing: "asc" }, { ms: "asc" }], include: { players: true } },
    },
  });
  if (!game) throw notFound();
  const { isSimultaneous } = formatOf(game);
  const playsAlone = seatingOf(gameSettingsSchema.parse(game.settings).rules) === "individuals";
  type Attempt = (typeof game.attempts)[number];

  const words = new Map<string, { word: ReportWord; attempts: Attempt[] }>();
  for (const { wordId, slip, term, language, translation, translationLanguage, emoji, level } of game.words) {
    words.set(wordId, {
      word: { slip, term, language, translation, translationLanguage, emoji, level },
      attempts: [],
    });
  }
  const students = new Map<string, StudentRow>();
  for (const attempt of game.attempts) {
    const played = words.get(attempt.wordId);
    if (!played) continue;
    played.attempts.push(attempt);
    for (const { participantId, role, scored } of attempt.players) {
      const student = students.get(participantId) ?? {
        id: participantId,
        name: "",
        explained: [],
        guessing: [],
      };
      students.set(participantId, student);
      const isAlone = attempt.players.filter((other) => other.role === role).length === 1;
      // In Salon everyone guesses, and each student who plays alone is credited with the words that they named.
      const isCredited = playsAlone && scored;
      const list = role === "explainer" ? student.explained : student.guessing;
      if (isAlone || isCredited) list.push({ word: played.word, outcome: attempt.outcome, ms: attempt.ms });
    }
  }

  // In Race the later teams overhear the first, so only the first attempt at each showing tests the word.
  const firsts = (attempts: Attempt[]): Attempt[] =>
    [...new Set(attempts.map(({ turn }) => turn))].flatMap((turn) => {
      const teams = attempts.filter((it) => it.turn === turn);
      return teams.find(({ outcome }) => outcome === "guessed") ?? teams.slice(0, 1);
    });
  const played = [...words.values()]
    .filter(({ attempts }) => attempts.length > 0)
    .map((it) => ({ ...it, tries: isSimultaneous ? firsts(it.attempts) : it.attempts }));

  return {
    title: game.title,
    className: game.class?.name ?? "",
    format: game.format,
    at: game.tables[0]?.playedAt ?? game.createdAt,
    isFinished: game.tables.every(({ finishedAt }) => finishedAt),
    turns: new Set(game.attempts.map(({ tableId, turn }) => `${tableId} ${turn}`)).size,
    words: hardestFirst(played).map(({ word, attempts, tries }) => ({
      ...word,
      attempts: attempts.map(({ outcome, ms, revealed, mode, unknown }) => ({
        outcome,
        ms,
        revealed,
        mode,
        unknown,
      })),
      guessed: attempts.filter(({ outcome }) => outcome === "guessed").length,
      typicalMs: median(tries.filter(({ outcome }) => outcome === "guessed").map(({ ms }) => ms)),
      nobodyGot: nobodyGot(tries),
    })),
    unplayed: [...words.values()].filter(({ attempts }) => attempts.length === 0).map(({ word }) => word),
    students: game.participants.flatMap(({ id, name }) => {
      const student = students.get(id);
      return student ? { ...student, name } : [];
    }),
  };
}
