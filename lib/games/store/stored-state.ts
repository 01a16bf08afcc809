import type { Prisma } from "@/lib/db/generated/client";
import { STATE_FORMAT, type State } from "@/lib/engine/state";
import type { UndoSnapshot } from "@/lib/engine/timeline";
import { Problem } from "@/lib/problem";

/** A table's state as it is stored. Past turns have their own column, so that a tap does not rewrite them. */
export interface StoredState {
  state: unknown;
  past: unknown;
}

/** Every stored state is read through here, which is where an older format would be converted. */
function checked(stored: unknown): State {
  const state = stored as State;
  if (state.stateFormat !== STATE_FORMAT) throw new Problem("games:problem.newerFormat", {}, 409);
  return state;
}

export function readState({ state, past }: StoredState): State {
  return checked({ ...(state as object), past });
}

export function storedState({ past, ...state }: State): { state: object; past: object } {
  return { state, past };
}

export function readSnapshot(stored: unknown): UndoSnapshot {
  const snapshot = stored as UndoSnapshot;
  return { ...snapshot, state: checked(snapshot.state) };
}

/** Prisma's type for JSON does not accept an interface, though it stores one well. */
export function asJson(value: object): Prisma.InputJsonObject {
  return value as Prisma.InputJsonObject;
}
