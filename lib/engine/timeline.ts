import { apply } from "./apply";
import { steppedBack } from "./clock-steps";
import type { Command, Refusal, TableCommand } from "./commands";
import { closeOverdue, pause } from "./playing";
import { REFEREE, actorsRefusal, type Actor } from "./rights";
import { isLive, type State } from "./state";
import { withHelpKept } from "./support";

export const UNDO_DEPTH = 30;

/** These commands cannot be undone, so that Undo always takes back the last decision about the game. */
const NOT_UNDONE: Command["type"][] = [
  "pause",
  "resume",
  "timeUp",
  "cover",
  "stepClock",
  "hint",
  "setSupport",
  "collect",
  "askHands",
];

/** The state before a command. It leaves out the past turns that it shares with the state after. */
export interface UndoSnapshot {
  /** The version that the command made. */
  version: number;
  sharedTurns: number;
  state: State;
}

/** A table's state with the states that undo can restore, oldest first. Browser and server both run this. */
export interface Timeline {
  state: State;
  version: number;
  snapshots: UndoSnapshot[];
}

/**
 * Saves the state before a command. A running turn is saved paused, with the time that it had left, so that
 * undoing the command does not cost the players any time.
 */
function snapshotOf(before: State, after: State, version: number): UndoSnapshot {
  const closed = closeOverdue(before, after.at);
  const paused = isLive(closed) ? pause(closed, after.at) : closed;
  const state = typeof paused === "string" ? closed : paused;
  const changed = state.past.findIndex((turn, index) => turn !== after.past[index]);
  const sharedTurns = changed < 0 ? state.past.length : changed;
  return { version, sharedTurns, state: { ...state, past: state.past.slice(sharedTurns) } };
}

function undo({ state, version, snapshots }: Timeline, at: number): Timeline | Refusal {
  const last = snapshots.at(-1);
  if (!last) return "nothingToUndo";
  const past = [...state.past.slice(0, last.sharedTurns), ...last.state.past];
  return {
    state: withHelpKept({ ...last.state, past, at: Math.max(at, state.at), spentMs: state.spentMs }, state),
    version: version + 1,
    snapshots: snapshots.slice(0, -1),
  };
}

export function advance(
  before: Timeline,
  command: TableCommand,
  at: number,
  actor: Actor = REFEREE,
): Timeline | Refusal {
  const timeline =
    command.type === "stepClock" ? before : { ...before, state: steppedBack(before.state, at) };
  if (command.type === "undo") {
    const isLatest = command.version === timeline.version;
    return (
      actorsRefusal(timeline.state, command, actor, at) ?? (isLatest ? undo(timeline, at) : "undoTooLate")
    );
  }
  const result = apply(timeline.state, command, at, actor);
  if ("refusal" in result) return result.refusal;
  const version = timeline.version + 1;
  // An earlier state would bring back a player who now sits at another table, or has left the class.
  if (command.type === "withdraw") return { state: result.state, version, snapshots: [] };
  const snapshots = NOT_UNDONE.includes(command.type)
    ? timeline.snapshots
    : [...timeline.snapshots, snapshotOf(timeline.state, result.state, version)].slice(-UNDO_DEPTH);
  return { state: result.state, version, snapshots };
}
