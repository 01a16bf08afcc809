import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { shuffled } from "@/lib/engine/chance";
import { formatOf, isCounted } from "@/lib/engine/format-of";
import { newTable } from "@/lib/engine/new-table";
import { presetRules } from "@/lib/engine/presets";
import type { Format, Rules } from "@/lib/engine/rules";
import { seatingOf } from "@/lib/engine/sides";
import { deal } from "@/lib/games/seats/deal";
import { freezeWords } from "@/lib/games/setup/game-words";
import type { GameSettings } from "@/lib/games/store/settings";
import { normals, playSimulated } from "./simulated-class";
import { playCounted } from "./simulated-counts";
import { storePlayed, type PlayedGame } from "./store-played";

interface Lesson {
  daysAgo: number;
  /** Indexes into the demo's classes and sets. */
  class: number;
  set: number;
  format: Format;
  mode?: Rules["mode"];
  circles?: number;
}

const LESSONS: Lesson[] = [
  { daysAgo: 21, class: 0, set: 0, format: "pairs" },
  { daysAgo: 20, class: 1, set: 0, format: "pairs" },
  { daysAgo: 16, class: 0, set: 0, format: "hotSeat", mode: "draw", circles: 2 },
  { daysAgo: 14, class: 0, set: 1, format: "pairs" },
  { daysAgo: 9, class: 0, set: 0, format: "pairs" },
  { daysAgo: 7, class: 0, set: 1, format: "pairs" },
  { daysAgo: 6, class: 1, set: 0, format: "pairs" },
  { daysAgo: 5, class: 0, set: 1, format: "partners", circles: 3 },
  { daysAgo: 4, class: 0, set: 1, format: "everyone", circles: 2 },
  { daysAgo: 2, class: 0, set: 0, format: "pairs" },
];
const TEAMS = 3;
/** These two are logarithms of the time to guess: a new word is slow, and grows quicker with each day. */
const NEW_WORD_SLOWNESS = 0.5;
const LEARNT_A_DAY = 0.06;
/** The reports are given something to find: in each set a word that no one knows, and in each class a slow guesser. */
const UNKNOWN_WORDS = [17, 22];
const UNKNOWN_WORD_SLOWNESS = 3.5;
const SLOW_PLAYER = 4;
const SLOW_PLAYER_SLOWNESS = 0.8;

export interface DemoClass {
  id: string;
  students: { id: string; name: string }[];
}

/** Gives a guest's classes three weeks of games, played through the engine by made-up students. */
export async function simulateGames(
  guest: Teacher,
  base: GameSettings,
  { classes, setIds, label }: { classes: DemoClass[]; setIds: string[]; label: (title: string) => string },
): Promise<void> {
  const hats = [];
  for (const id of setIds) hats.push(await freezeWords(db(), guest, { ...base, setIds: [id] }, "demo"));
  const games: PlayedGame[] = [];
  for (const { daysAgo, format, mode = "explain", circles = 1, ...lesson } of LESSONS) {
    const [schoolClass, hat] = [classes[lesson.class], hats[lesson.set]];
    if (!schoolClass || !hat) continue;
    const { id: classId, students } = schoolClass;
    const seed = `demo ${daysAgo}`;
    const rules: Rules = { ...presetRules("standard", format, students.length), mode };
    if (!isCounted(rules)) rules.passes = 1;
    rules.ending = { kind: "circles", circles };
    // The last student misses every lesson, so that the reports have a student with no results.
    const present = students.map((_, player) => player).slice(0, -1);
    const sides = deal(
      shuffled(present, seed, "deal", 0),
      seatingOf(rules),
      formatOf(rules).hasBoard ? 1 : TEAMS,
    );
    const startedAt = new Date(Date.now() - daysAgo * DAY_MS);

    const [ofWord, ofStudent] = [
      normals("demo", `set ${lesson.set}`),
      normals("demo", `class ${lesson.class}`),
    ];
    const firstMet =
      LESSONS.find((it) => it.class === lesson.class && it.set === lesson.set)?.daysAgo ?? daysAgo;
    const newness = NEW_WORD_SLOWNESS - LEARNT_A_DAY * (firstMet - daysAgo);
    const table = newTable({ seed, rules, slips: hat.words, sides, firstSide: 0 }, startedAt.getTime());
    const simulated = {
      seed,
      words: hat.words.map(
        ({ slip }) =>
          newness + ofWord(0.45) + (slip === UNKNOWN_WORDS[lesson.set] ? UNKNOWN_WORD_SLOWNESS : 0),
      ),
      explainers: students.map(() => ofStudent(0.2)),
      guessers: students.map(
        (_, player) => ofStudent(0.2) + (player === SLOW_PLAYER ? SLOW_PLAYER_SLOWNESS : 0),
      ),
      passesOverMs: 35_000,
    };
    const played = isCounted(rules)
      ? playCounted(table, simulated)
      : { state: playSimulated(table, simulated) };
    const settings = {
      ...base,
      classId,
      rules,
      setIds: setIds.slice(lesson.set, lesson.set + 1),
      sides: sides.map((side) => side.flatMap((player) => students[player]?.id ?? [])),
    };
    games.push({ title: label(hat.title), settings, words: hat.words, students, startedAt, ...played });
  }
  await db().$transaction((tx) => storePlayed(tx, guest, games));
}
