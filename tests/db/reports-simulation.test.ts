import { beforeAll, describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { shuffled } from "@/lib/game/chance";
import { newTable } from "@/lib/game/new-table";
import { presetRules } from "@/lib/game/presets";
import { deal } from "@/lib/play/deal";
import { freezeWords } from "@/lib/play/game-words";
import { normals, playSimulated } from "@/lib/play/simulated-class";
import { storePlayed } from "@/lib/play/store-played";
import { wordReport } from "@/lib/reports/word-report";
import { DAY } from "@/lib/reports/zoned-time";
import { aLesson, numberedWords } from "../support/games";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const PLAYERS = Array.from({ length: 30 }, (_, player) => player);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Spearman's, with ties sharing their mean rank. Figures that are all alike tell nothing, and score 0. */
function rankCorrelation(pairs: number[][]) {
  const ranks = (column: number) =>
    pairs.map((it) => mean(pairs.map((other) => Math.sign(it[column] - other[column]))));
  const dot = (a, b) => mean(a.map((value, index) => value * b[index]));
  const [x, y] = [ranks(0), ranks(1)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y)) || 0;
}

let lesson, words, students;
let day = Date.UTC(2020, 0, 1);

beforeAll(async () => {
  lesson = await aLesson({
    words: numberedWords(60),
    students: PLAYERS.map((player) => `Student ${player}`),
  });
  ({ words } = await freezeWords(db(), lesson.teacher, lesson.settings(), "seed"));
  students = lesson.ids.map((id) => ({ id, name: "" }));
});

/**
 * Each seed is a class of its own, with its own true difficulties. It plays consecutive games of the given
 * numbers of turns on a day of its own, and is then read from the database as a teacher would read it.
 */
async function simulate(format: string, games: number[], { passes = false, alwaysPassed = false } = {}) {
  const rules = { ...presetRules("standard", format, 30), ending: { kind: "circles", circles: 12 } };
  const runs = SEEDS.map((seed) => {
    const normal = normals(`${seed}`, "class");
    const truth = {
      words: words.map(() => normal(0.6)),
      explainers: PLAYERS.map(() => normal(0.35)),
      guessers: PLAYERS.map(() => normal(0.35)),
      passesOverMs: passes ? 25_000 : Infinity,
    };
    day += DAY;
    const play = (turns: number, game: number) => {
      const name = `${seed} ${game}`;
      const sides = deal(shuffled(PLAYERS, name, "deal", 0), format === "pairs" ? "pairs" : "teams", 5);
      const at = day + game * 2 * 3_600_000;
      const table = newTable({ seed: name, rules, slips: words, sides, firstSide: 0 }, at);
      const state = playSimulated(table, { ...truth, seed: name }, turns);
      expect(state.past).toHaveLength(turns);
      const settings = { ...lesson.settings(), rules };
      return { title: name, settings, words, students, startedAt: new Date(at), state };
    };
    // The word that everyone passes is the first to be drawn, so that even seven turns meet it.
    const passed = alwaysPassed ? play(1, 0).state.past[0].showings[0].slip : undefined;
    if (alwaysPassed) truth.words[passed] = Infinity;
    return { truth, passed, date: new Date(day).toISOString().slice(0, 10), games: games.map(play) };
  });
  await storePlayed(
    db(),
    lesson.teacher,
    runs.flatMap(({ games }) => games),
  );

  const results = [];
  for (const { truth, passed, date } of runs) {
    const report = await wordReport(lesson.teacher, { class: lesson.classId, from: date, to: date });
    const slipOf = ({ id }) => words.findIndex(({ wordId }) => wordId === id);
    const judged = report.words.filter(({ guessRate }) => guessRate !== null);
    const against = (figure) =>
      rankCorrelation(judged.map((word, place) => [truth.words[slipOf(word)], -figure(word, place)]));
    results.push({
      ranking: against((_, place) => place),
      guessRate: against(({ guessRate }) => guessRate),
      passedPlace: judged.findIndex((word) => slipOf(word) === passed),
      words: judged.length,
      nobodyGot: judged.filter(({ nobodyGot }) => nobodyGot).length,
    });
  }
  const figures = {
    ranking: mean(results.map((it) => it.ranking)),
    guessRate: mean(results.map((it) => it.guessRate)),
  };
  if (process.env.SHOW_FIGURES && !alwaysPassed) console.log(format, games.join("+"), figures);
  return { ...figures, results };
}

it("ranks words with a correlation of 0.85 after 120 turns in pairs", async () => {
  const { ranking, guessRate } = await simulate("pairs", [30, 30, 30, 30]);
  expect(ranking).toBeGreaterThanOrEqual(0.85);
  expect(ranking).toBeGreaterThan(guessRate);
});

describe.each([
  ["hotSeat", [7]],
  ["hotSeat", [7, 7, 7, 7, 7]],
  ["race", [7]],
  ["race", [7, 7, 7, 7, 7]],
])("%s with passing, in games of %j turns", (format, games) => {
  it("ranks better than the guess rate", async () => {
    const { ranking, guessRate } = await simulate(format, games, { passes: true });
    expect(ranking).toBeGreaterThan(guessRate);
  });
  it("puts a word that everyone passes among the hardest", async () => {
    const { results } = await simulate(format, games, { passes: true, alwaysPassed: true });
    expect(mean(results.map(({ passedPlace, words }) => passedPlace / words))).toBeLessThan(0.1);
    expect(
      results.filter(({ passedPlace, nobodyGot }) => passedPlace < 0 || passedPlace >= nobodyGot),
    ).toEqual([]);
  });
});
