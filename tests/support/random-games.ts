import fc from "fast-check";
import { isCounted } from "@/lib/engine/format-of";
import { PRESETS, PRESET_FORMATS } from "@/lib/engine/presets";
import { PAIRINGS } from "@/lib/engine/rules";
import { OUTCOMES } from "@/lib/engine/state";
import { game } from "./scenario";

const TEAMS = [
  ["AB", "CD"],
  ["ABC", "DE", "FGH"],
];
const SOLO = [[..."AB"], [..."ABCDE"]];

export const randomSetup = (format) =>
  fc
    .record({
      preset: fc.constantFrom(...PRESETS.filter((preset) => PRESET_FORMATS[preset].includes(format))),
      isLarge: fc.boolean(),
      seed: fc.string({ maxLength: 4 }),
      words: fc.array(fc.record({ drawable: fc.boolean(), showable: fc.boolean() }), { maxLength: 12 }),
      ending: fc.constantFrom(
        { kind: "emptyHat" },
        { kind: "circles", circles: 3 },
        { kind: "time", minutes: 9, bellAt: null },
      ),
      mode: fc.constantFrom("explain", "draw", "show"),
      secrecy: fc.constantFrom("list", "faceAway"),
      hasClock: fc.boolean(),
      hasWarmUp: fc.boolean(),
      hasWordBank: fc.boolean(),
      hasReadingPartner: fc.boolean(),
      hasTwists: fc.boolean(),
      allowsSteals: fc.boolean(),
      appExplains: fc.constantFrom(false, false, true),
      partners: fc.record({
        pairing: fc.constantFrom(...PAIRINGS),
        changesPartners: fc.boolean(),
        boardWords: fc.integer({ min: 3, max: 6 }),
      }),
    })
    .map(({ isLarge, words, ...options }) => {
      const isSolo =
        ["personal", "everyone"].includes(format) || (format === "salon" && options.preset === "traditional");
      const own = { pairs: [["AB"], ["AB", "CDE"]], partners: [["ABCDE"], ["ABCD", "EFG"]] };
      const sides = own[format] ?? (isSolo ? SOLO : TEAMS);
      return {
        ...options,
        sides: sides[Number(isLarge)],
        words: [{ drawable: true, showable: true }, ...words],
      };
    });

const TYPES = [
  "pass",
  "foul",
  "giveUp",
  "signal",
  "cover",
  "hint",
  "setSupport",
  "roll",
  "drawCondition",
  "pause",
  "resume",
  "endTurn",
  "addTime",
  "skip",
  "swap",
  "correct",
  "correct",
  "timeUp",
  "adjust",
  "join",
  "leave",
  "undo",
  "undo",
  "playOn",
  "start",
  "next",
  "tally",
  "tally",
  "askHands",
  "collect",
  "collect",
  "giveToApp",
  "reveal",
  "steal",
];

export const randomMoves = fc.array(
  fc.record({
    type: fc.oneof(
      { weight: 30, arbitrary: fc.constant("onward") },
      { weight: 30, arbitrary: fc.constantFrom(...TYPES) },
      { weight: 1, arbitrary: fc.constant("finish") },
    ),
    seconds: fc.constantFrom(0, 1, 3, 4, 4, 9, 21, 70),
    numbers: fc.tuple(fc.nat(8), fc.nat(4)),
    outcome: fc.constantFrom(...OUTCOMES),
  }),
  { minLength: 30, maxLength: 90 },
);

/** What the main button would send. */
function onward(table) {
  if (table.state.isPreviewing) return "endPreview";
  const first = table.state.rules.format === "salon" ? "turnCard" : "start";
  const playing = isCounted(table.state.rules) ? "endTurn" : "guess";
  return { ready: first, choose: "start", playing, review: "next" }[table.turn?.phase] ?? "playOn";
}

/** Turns a random move into a command's type and fields, many of which make no sense at that moment. */
export function commandFor(table, { type, numbers: [a, b], outcome }) {
  const about = ["correct", "tally"].includes(type)
    ? { turn: a % (table.state.past.length + 1), showing: b % 3, outcome }
    : {};
  const fields = {
    player: a,
    asGuesser: b === 0,
    side: type === "tally" ? b % 2 : b,
    points: a - 4,
    seconds: 10,
    count: a % 3,
    step: a,
    asked: [0, 1, 2, 3],
    right: [0, 1, 2, 3].slice(b).map((player) => ({ player, ms: 1000 * a })),
    support: ["help", "plain", "challenge"][a % 3],
    by: [a % table.state.sides.length],
  };
  return [type === "onward" ? onward(table) : type, { ...fields, ...about }];
}

/** Plays the moves, calling `check` after each with the timeline before it. */
export function playRandomly(format, setup, moves, check = () => {}) {
  const table = game(format, setup);
  for (const move of moves) {
    const before = table.wait(move.seconds).timeline;
    const [type, fields] = commandFor(table, move);
    check({ table, before, type, refusal: table.attempt(type, fields) });
  }
  return table;
}
