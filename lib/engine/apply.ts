import { LIMITS } from "@/lib/limits";
import { askHands, countPairs, tally } from "./boards";
import { callOffTurn, turnNeeds } from "./call-off";
import { chooseMascot } from "./choose-mascot";
import { stepClock } from "./clock-steps";
import type { Command, Mark, Refusal, TurnCommand } from "./commands";
import { correct, restocked } from "./corrections";
import { formatOf } from "./format-of";
import { drawCondition, retimed, roll, turnCard } from "./gambles";
import { lateGuess, mark } from "./marks";
import { addTime, closeOverdue, endTurn, pause, resume, start } from "./playing";
import { collect } from "./private-answers";
import { REFEREE, actorsRefusal, type Actor } from "./rights";
import { giveToApp, join, leave, skip, swap } from "./roster";
import { hasEnoughSides, isPresent } from "./sides";
import { isAppExplaining, isLive, scoringTurns, type Live, type State } from "./state";
import { endSteal, steal } from "./steals";
import { setSupport } from "./support";
import { caughtUp, timeScale } from "./timing";
import { dealTurn, isFirstOfCircle } from "./turn-order";
import { withTwistDrawn } from "./twist-draw";

export type Applied = { state: State } | { refusal: Refusal };

/** The engine. It has no clock, randomness or I/O: the same commands at the same times give the same game. */
export function apply(state: State, command: Command, stampedAt: number, actor: Actor = REFEREE): Applied {
  const refusal = actorsRefusal(state, command, actor, stampedAt);
  if (refusal) return { refusal };
  if (command.type === "stepClock") return resultOf(stepClock(state, command.from, stampedAt));
  const at = Math.max(stampedAt, state.at);
  // Bringing in answers is no move of anyone's, so it leaves the game's time alone.
  if (command.type === "collect") return resultOf(restocked(collect(state, command), at));
  if (command.type === "timeUp") return resultOf(timeUp(state, command.turn, at));
  // Choosing mascots does not start the game's minutes.
  if (command.type === "chooseMascot")
    return resultOf(chooseMascot({ ...state, at }, command.side, command.mascot));
  const next = step(state, command, at);
  return resultOf(typeof next === "string" ? next : withTwistDrawn(state, next, at));
}

function resultOf(next: State | Refusal): Applied {
  return typeof next === "string" ? { refusal: next } : { state: next };
}

/**
 * Closes a turn whose time has run out. It does not advance `state.at`, so that a guess made before the deadline
 * still counts if it arrives afterwards.
 */
function timeUp(state: State, turn: number, at: number): State | Refusal {
  if (turn < state.past.length) return state;
  const next = closeOverdue(state, at);
  return next.turn?.phase === "review" && next.turn.number === turn ? next : "timeNotUp";
}

function step(
  before: State,
  command: Exclude<Command, { type: "timeUp" | "stepClock" | "collect" | "chooseMascot" }>,
  at: number,
): State | Refusal {
  // Settling who is here, before any other move, starts none of the game's minutes.
  const isRollCall = before.spentMs === null && ["join", "leave", "withdraw"].includes(command.type);
  const state = isRollCall ? { ...before, at } : closeOverdue(caughtUp(before, at), at);
  if (command.type === "correct") return correct(state, command, at);
  if (command.type === "tally") return restocked(tally(state, command), at);
  if (command.type === "playOn") return playOn(state, at);
  if (command.type === "setSupport") return setSupport(state, command.support, at);
  if (command.type === "withdraw") return withdraw(state, command.player, at);
  if (command.type === "adjust") {
    const { side, points } = command;
    return state.sides[side]
      ? { ...state, adjustments: [...state.adjustments, { side, points }] }
      : "noSuchSide";
  }
  if (!isLive(state)) return "gameOver";
  switch (command.type) {
    case "endPreview":
      return state.isPreviewing ? { ...state, isPreviewing: false } : "notNow";
    case "countPairs":
      return countPairs(state, command.side, command.pairs);
    case "finish":
      return finish(state, at);
    case "join":
      return join({ ...state, dealtSides: state.dealtSides ?? state.sides.length }, command.player, at);
    case "leave":
      return stepOut(state, command.player, at);
    default:
      if (command.turn !== state.turn.number) return "turnOver";
      return state.isPreviewing ? "notNow" : playTurn(state, command, at);
  }
}

function playTurn(state: Live, command: TurnCommand | Mark, at: number): State | Refusal {
  switch (command.type) {
    case "turnCard":
      return turnCard(resized(state, at));
    case "roll":
      return roll(state);
    case "drawCondition":
      return drawCondition(state);
    case "start":
      return start(resized(state, at), at);
    case "pause":
      return pause(state, at);
    case "resume":
      return resume(state, at);
    case "addTime":
      return addTime(state, command.seconds);
    case "endTurn":
      return endTurn(state, at);
    case "next":
      return state.turn.phase === "review" ? nextTurn(state, at) : "notNow";
    case "giveToApp":
      return giveToApp(state);
    case "reveal":
      return steal(state);
    case "endSteal":
      return endSteal(state);
    case "askHands":
      return askHands(state, command.step);
    case "steal":
      return steal(state, command.by);
    case "skip":
      return skip(state, command.player, at);
    case "swap":
      return swap(state, command.player, command.asGuesser);
    default:
      return lateGuess(state, command, at) ?? mark(state, command, at);
  }
}

/**
 * Works out the length of a circle's turns again when its first turn starts, because the class may have used up
 * some of the lesson while waiting.
 */
function resized(state: Live, at: number): Live {
  const isDue = state.turn.phase === "ready" && isFirstOfCircle(state);
  return isDue ? retimed(state, { timeScale: timeScale(state, at) }) : state;
}

function nextTurn(state: Live, at: number): State | Refusal {
  const next = dealTurn({ ...state, past: [...state.past, state.turn] }, at);
  if (!isLive(next)) return next;
  // The next word starts straight away if no one has to get ready for it.
  const { isSimultaneous, hasBoard } = formatOf(next.rules);
  const keepsSeats = isSimultaneous && !hasBoard && !isFirstOfCircle(next);
  return keepsSeats || isAppExplaining(next.turn) ? start(next, at) : next;
}

function finish(state: Live, at: number): State {
  const ended = endTurn(state, at);
  const { turn } = typeof ended === "string" ? state : ended;
  const past =
    turn.showings.length > 0
      ? [...state.past, turn === state.turn ? turn : { ...turn, isCutShort: true }]
      : state.past;
  return { ...state, past, turn: null, isPreviewing: false };
}

function stepOut(state: Live, player: number, at: number): State | Refusal {
  return leave(turnNeeds(state, player) ? callOffTurn(state, at) : state, player, at);
}

function withdraw(state: State, player: number, at: number): State | Refusal {
  if (!isPresent(state, player)) return "notPlaying";
  const left = isLive(state) ? stepOut(state, player, at) : undefined;
  if (typeof left === "object") return left;
  const stopped = isLive(state) ? callOffTurn(state, at) : state;
  const over = isLive(stopped) ? finish(stopped, at) : stopped;
  return { ...over, away: [...over.away, player] };
}

export function canPlayOn(state: State): boolean {
  return !formatOf(state.rules).rounds && state.past.length < LIMITS.tableTurns && hasEnoughSides(state);
}

/** Reopens a finished game to complete its last circle, or to play one more. */
function playOn(state: State, at: number): State | Refusal {
  if (isLive(state)) return "gameNotOver";
  if (!canPlayOn(state)) return "cannotPlayOn";
  const circle = scoringTurns(state.past).at(-1)?.circle ?? 0;
  const until = (circles: number): State =>
    dealTurn(
      { ...state, rules: { ...state.rules, isTraditional: false, ending: { kind: "circles", circles } } },
      at,
    );
  return [until(circle + 1), until(circle + 2)].find(isLive) ?? "cannotPlayOn";
}
