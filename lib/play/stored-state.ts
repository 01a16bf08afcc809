import type { Prisma } from "@/lib/db/generated/client";
import { STATE_FORMAT, type State } from "@/lib/game/state";
import type { Snapshot } from "@/lib/game/timeline";
import { Problem } from "@/lib/problem";

/** Every stored state is read through here, which is where an older format would be converted. */
export function readState(stored: unknown): State {
  const state = stored as State;
  if (state.stateFormat !== STATE_FORMAT) throw new Problem("games:problem.newerFormat", {}, 409);
  return state;
}

export function readSnapshot(stored: unknown): Snapshot {
  const snapshot = stored as Snapshot;
  return { ...snapshot, state: readState(snapshot.state) };
}

/** Prisma's type for JSON does not accept an interface, though it stores one well. */
export function asJson(value: object): Prisma.InputJsonObject {
  return value as Prisma.InputJsonObject;
}
