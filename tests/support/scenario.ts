import { attemptsOf } from "@/lib/engine/attempts";
import { COUNTDOWN_MS } from "@/lib/engine/clock";
import { hat } from "@/lib/engine/hat";
import { newTable } from "@/lib/engine/new-table";
import { presetRules } from "@/lib/engine/presets";
import { scores } from "@/lib/engine/scores";
import { closedTurns } from "@/lib/engine/state";
import { advance } from "@/lib/engine/timeline";
import { viewFor } from "@/lib/engine/view";

const TRADITIONAL = ["salon", "pairs", "personal"];

/** A game over a fake clock. Each string in `sides` is a side and each letter a player: `["ABC", "DEF"]`. */
export function game(
  format,
  { sides = ["ABC", "DEF"], words = 30, seed = "seed", preset, firstSide = 0, levels, ...rules } = {},
) {
  const players = sides.map((side) => [...side].map(playerOf));
  const base = presetRules(
    preset ?? (TRADITIONAL.includes(format) ? "traditional" : "standard"),
    format,
    players.flat().length,
  );
  const slips = Array.isArray(words) ? words : Array(words).fill({ drawable: true, showable: true });
  const merged = { ...base, ...rules, salon: { ...base.salon, ...rules.salon } };
  return new Scenario(newTable({ seed, rules: merged, slips, sides: players, firstSide, levels }, 0));
}

export const playerOf = (letter: string) => letter.charCodeAt(0) - 65;
const letters = (players: number[]) => players.map((player) => String.fromCharCode(65 + player)).join("");

export class Scenario {
  now = 0;
  timeline;

  constructor(state) {
    this.timeline = { state, version: 0, snapshots: [] };
  }

  get state() {
    return this.timeline.state;
  }
  get turn() {
    return this.state.turn;
  }
  /** The slip in play, or the last one. */
  get slip() {
    return this.turn.showings.at(-1).slip;
  }

  /** The command is about the current turn and word unless it says otherwise. */
  command(type, more = {}) {
    const about = {
      turn: this.turn?.number,
      showing: (this.turn?.showings.length ?? 0) - 1,
      version: this.timeline.version,
    };
    return { type, ...about, ...more };
  }

  /** Returns the refusal, if any. */
  attempt(type, more = {}, at = this.now, actor = { kind: type === "collect" ? "server" : "referee" }) {
    const next = advance(this.timeline, this.command(type, more), at, actor);
    if (typeof next === "string") return next;
    this.timeline = next;
    return undefined;
  }

  do(type, more = {}) {
    const refusal = this.attempt(type, more);
    if (refusal) throw new Error(`${type} was refused: ${refusal}`);
    return this;
  }

  wait(seconds) {
    this.now += seconds * 1000;
    return this;
  }
  /** Starts the turn, turning Salon's card if need be, and waits for the countdown. */
  start() {
    if (this.state.rules.format === "salon" && this.turn.phase === "ready") this.do("turnCard");
    return this.do("start").wait(COUNTDOWN_MS / 1000);
  }
  guess(count = 1) {
    for (let i = 0; i < count; i++) this.wait(1).do("guess");
    return this;
  }
  guessedBy(players: string) {
    return this.wait(1).do("guess", { by: [...players].map((letter) => this.sideOf(letter)) });
  }
  /** Records a show of hands for each word of the board, in order. */
  hands(counts: (number | null)[], side = 0) {
    counts.forEach((count, showing) => this.do("tally", { showing, side, count }));
    return this;
  }
  /** Brings in right answers, each with its second: `{ B: 3 }`. Every player is asked, unless `asked` names some. */
  answered(seconds: Record<string, number>, asked?: string) {
    const right = Object.entries(seconds).map(([letter, it]) => ({
      player: playerOf(letter),
      ms: it * 1000,
    }));
    return this.do("collect", { right, asked: asked ? [...asked].map(playerOf) : this.state.sides.flat() });
  }
  pass() {
    return this.wait(1).do("pass");
  }
  foul() {
    return this.wait(1).do("foul");
  }
  timeUp() {
    const { since, limitMs, usedMs } = this.turn.clock;
    this.now = Math.max(this.now, since + limitMs - usedMs + this.view().turn.lastAnswerMs);
    return this.do("timeUp");
  }
  next() {
    return this.do("next");
  }
  /** A whole turn, with this many words guessed before time runs out. */
  playTurn(guesses = 0) {
    if (this.turn.phase !== "playing") this.start();
    else this.wait(COUNTDOWN_MS / 1000);
    for (let i = 0; i < guesses && this.turn.phase === "playing"; i++) this.guess();
    if (this.turn.phase === "playing") this.timeUp();
    return this.next();
  }
  playOut(guesses = 0) {
    while (this.turn) this.playTurn(guesses);
    return this;
  }

  sideOf(letter: string) {
    return this.state.sides.findIndex((side) => side.includes(playerOf(letter)));
  }
  sides() {
    return this.view().sides.map(({ players }) => letters(players));
  }
  /** Who explains to whom, such as `"BC>A"`, for the current turn. */
  lineup(turn = this.turn) {
    return turn.lineups
      .map(({ explainers, guessers }) => `${letters(explainers)}>${letters(guessers)}`)
      .join(" ");
  }
  /** Who works with whom on a board, such as `["A>B", "C>DE"]`. */
  pairs(turn = this.turn) {
    return turn.lineups.flatMap(({ pairs }) => this.lineup({ lineups: pairs }).split(" "));
  }
  pastLineups() {
    return this.state.past.map((turn) => this.lineup(turn));
  }
  scores() {
    return scores(this.state);
  }
  hat() {
    return hat(this.state);
  }
  view(viewer = { kind: "screen" }) {
    return viewFor(this.state, viewer);
  }
  attempts() {
    return closedTurns(this.state).flatMap((turn) => attemptsOf(this.state, turn));
  }
  outcomes() {
    return this.attempts().map(({ outcome }) => outcome);
  }
}

/** A traditional Salon of L, A and B with L's card turned: the first seed that deals this task and these gambles. */
export function salon({ task, roll, condition, ...options }) {
  for (let seed = 0; seed < 20_000; seed++) {
    const table = game("salon", { sides: ["L", "A", "B"], seed: String(seed), ...options }).do("turnCard");
    if (`${table.turn.task.mode} ${table.turn.cardWords}` !== task) continue;
    if (roll) table.do("roll");
    if (condition) table.do("drawCondition");
    if (table.turn.roll === roll && table.turn.condition === condition) return table;
  }
  throw new Error("No seed deals that");
}
