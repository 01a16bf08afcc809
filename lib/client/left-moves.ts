import { DAY_MS } from "@/lib/durations";
import type { Refusal, TableCommand } from "@/lib/engine/commands";
import { BATCH_SIZE, type Batch, type Envelope } from "@/lib/engine/protocol/batches";
import { countMoves, reconcile } from "./host-queue";
import { SiblingTabs } from "./sibling-tabs";
import { loadQueue, saveQueue, tablesWithQueues, type StoredQueue } from "./stored-queue";
import { forgetTaps, loadTaps, pathsWithTaps } from "./stored-taps";
import { callServer, type Failure } from "./table-api";

// A game's screen may close with moves unsent. This file lets another page of the same browser deliver them.

const REFEREE_PATH = "/api/tables/";
/** A table that cannot be found may belong to a colleague who shares the computer, so its moves are kept this long. */
const KEPT_MS = 60 * DAY_MS;
const CHANGES_RESULT: TableCommand["type"][] = [
  "guess",
  "foul",
  "correct",
  "adjust",
  "join",
  "leave",
  "undo",
];
const TOO_LATE: Refusal[] = ["turnOver", "gameOver", "undoTooLate"];

/** `saved`: moves have just arrived. `waiting`: they could not be sent. `superseded`: another screen played on. */
export type Fate = "none" | "saved" | "waiting" | "refused" | "superseded";

export interface Delivery {
  tableId: string;
  fate: Fate;
}

function fateOf(failure: Failure): Fate {
  if (failure === "gone") return "none";
  return failure === "rejected" ? "refused" : "waiting";
}

function isAbandoned(pending: Envelope[]): boolean {
  return pending.every(({ at }) => Date.now() - at > KEPT_MS);
}

/** Does nothing if the game's screen has been opened meanwhile, and has made the queue its own. */
function replaceQueue(tableId: string, queue: StoredQueue): void {
  if (loadQueue(tableId)?.hostId !== queue.hostId) return;
  saveQueue(tableId, queue.pending.length > 0 || queue.left?.didPause ? queue : null);
}

/** Sends a queue with the host id of the page that left it, and gives up hosting with the last batch. */
async function sendQueue(tableId: string, stored: StoredQueue): Promise<Failure | undefined> {
  let queue = stored;
  do {
    const [commands, pending] = [queue.pending.slice(0, BATCH_SIZE), queue.pending.slice(BATCH_SIZE)];
    const batch: Batch = { hostId: queue.hostId, commands, keepsTimes: true, isLast: pending.length === 0 };
    const answer = await callServer("POST", `${REFEREE_PATH}${tableId}/commands`, batch);
    if (typeof answer === "string") return answer;
    queue = { ...queue, pending, version: answer.answers.at(-1)?.version ?? queue.version };
    replaceQueue(tableId, queue);
  } while (queue.pending.length > 0);
  return undefined;
}

/** Delivers a queue whose table has had another host since. That works only if the other host left without playing. */
async function reclaim(tableId: string, stored: StoredQueue): Promise<Fate> {
  const claim = { hostId: stored.hostId, force: false, queued: stored.pending.map(({ id }) => id) };
  const answer = await callServer("POST", `${REFEREE_PATH}${tableId}/host`, claim);
  if (typeof answer === "string") return fateOf(answer);
  const version = answer.granted?.timeline.version;
  const { pending, superseded } = reconcile(stored, answer.answers, version);
  if (superseded > 0) {
    const release: Batch = { hostId: stored.hostId, commands: [], isLast: true };
    if (answer.granted) await callServer("POST", `${REFEREE_PATH}${tableId}/commands`, release);
    return "superseded";
  }
  const failure = await sendQueue(tableId, { ...stored, pending, version: version ?? stored.version });
  return failure ? fateOf(failure) : "saved";
}

async function deliverQueue(tableId: string): Promise<Fate> {
  if (!loadQueue(tableId)?.pending.length || (await SiblingTabs.isHosted(tableId))) return "none";
  const stored = loadQueue(tableId);
  if (!stored?.pending.length) return "none";
  const failure = await sendQueue(tableId, stored);
  if (failure === "gone" && isAbandoned(stored.pending)) saveQueue(tableId, null);
  if (!failure) return countMoves(stored.pending) > 0 ? "saved" : "none";
  if (failure !== "superseded") return fateOf(failure);
  const rest = loadQueue(tableId);
  return rest?.hostId === stored.hostId ? reclaim(tableId, rest) : "none";
}

/** Whether a refused tap would have changed the result, and came too late. A repeat or a tap for the clock loses nothing. */
function isLost({ type }: TableCommand, refusal: Refusal | null | undefined): boolean {
  if (type === "finish") return refusal === "turnOver";
  return CHANGES_RESULT.includes(type) && TOO_LATE.some((it) => it === refusal);
}

async function deliverTaps(tableId: string): Promise<Fate> {
  const path = `${REFEREE_PATH}${tableId}` as const;
  const commands = loadTaps(path).slice(0, BATCH_SIZE);
  const answer = await callServer("POST", `${path}/commands`, { hostId: null, commands, isDelayed: true });
  if (answer === "superseded" && countMoves(commands) > 0) return "superseded";
  if (answer === "offline" || answer === "signedOut") return "waiting";
  if (typeof answer === "string") {
    if (answer !== "superseded" && !isAbandoned(commands)) return fateOf(answer);
    forgetTaps(path, commands);
    return "none";
  }
  const refusals = new Map(answer.answers.map(({ id, refusal }) => [id, refusal]));
  // Lost taps stay until the teacher has read the notice. Sent again, they get the same answer.
  const settled = commands.filter(({ id, command }) => !isLost(command, refusals.get(id)));
  forgetTaps(path, settled);
  if (settled.length < commands.length) return "superseded";
  return answer.answers.some(({ refusal }) => !refusal) ? "saved" : "none";
}

export async function deliverLeftMoves(): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  for (const tableId of tablesWithQueues()) deliveries.push({ tableId, fate: await deliverQueue(tableId) });
  for (const path of pathsWithTaps().filter((it) => it.startsWith(REFEREE_PATH))) {
    const tableId = path.slice(REFEREE_PATH.length);
    deliveries.push({ tableId, fate: await deliverTaps(tableId) });
  }
  return deliveries.filter(({ fate }) => fate !== "none");
}

/** Superseded moves stay in the browser until the teacher has read that they were not saved. */
export function discardLeftMoves(tableId: string): void {
  saveQueue(tableId, null);
  forgetTaps(REFEREE_PATH + tableId, loadTaps(REFEREE_PATH + tableId));
}
