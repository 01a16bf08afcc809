import type { Device } from "@/lib/access/device";
import { isWriteConflict } from "@/lib/db/sql-state";
import type { Refusal } from "@/lib/engine/commands";
import { openWord } from "@/lib/engine/private-answers";
import type { AboutWord, AnswerReply, SentAnswer, Verdict } from "@/lib/engine/protocol/answers";
import { allTurns, isAppExplaining } from "@/lib/engine/state";
import { LIMITS } from "@/lib/limits";
import { Fault } from "@/lib/log";
import { notFound } from "@/lib/problem";
import { queueAnswer } from "../answers/answer-queue";
import { isFinal, isIdUsed, readAnswers, type AnswerKey } from "../answers/answer-rows";
import { judge } from "../answers/judge";
import { readSeenTable, type SeenTable } from "../answers/seen-table";
import { verdictOf } from "../answers/verdict";
import { seatedDeviceIn } from "../seats/seated-device";
import { checkHost } from "../store/tables";
import { watchedTable } from "./watcher";

/** A try fails only if the table moved on or another answer of the same student got in, which cannot go on for long. */
const MOST_TRIES = 2 * LIMITS.wordAnswers;

/** A student at a table, and where their answers to one word are kept. */
interface Answerer extends SeenTable {
  player: number;
  key: AnswerKey;
}

/** It is undefined for a device that is not one student's own. A word that was never drawn gets no real slip. */
function answererAt(seen: SeenTable, device: Device, { turn, showing }: AboutWord): Answerer | undefined {
  const player = seatedDeviceIn(seen.room, device)?.player ?? -1;
  const participantId = seen.room.keys.participants[player]?.id;
  const slip = allTurns(seen.table.state)[turn]?.showings[showing]?.slip ?? -1;
  if (!participantId) return undefined;
  return { ...seen, player, key: { tableId: seen.table.id, participantId, turn, showing, slip } };
}

async function readAnswerer(device: Device, tableId: string, word: AboutWord): Promise<Answerer> {
  const answerer = answererAt(
    await readSeenTable(device, tableId, watchedTable(tableId)?.room),
    device,
    word,
  );
  if (!answerer) throw notFound();
  return answerer;
}

/** Stores an answer, unless the table as it was seen refuses it. Returns undefined if it must be tried again. */
async function tryAnswer(answerer: Answerer, sent: SentAnswer): Promise<AnswerReply | Refusal | undefined> {
  const { room, table, player, key } = answerer;
  const { state } = table;
  const open = openWord(state, player, Date.now());
  if (typeof open === "string") return open;
  if (open.turn !== sent.turn || open.showing !== sent.showing) return "wordOver";
  const judged = judge(room, state, open, player, sent);
  if (!judged) return "notNow";
  const hints = state.turn && isAppExplaining(state.turn) ? state.turn.showings.at(-1)?.hints : 0;
  const { participantId, ...word } = key;
  const answers = await queueAnswer(
    { ...word, version: table.version, revision: room.revision },
    { ...judged, participantId, id: sent.id, ms: Math.round(open.ms), hints: hints ?? 0 },
  ).catch((error: unknown) => {
    if (isWriteConflict(error)) return [];
    throw error;
  });
  if (answers.some(({ id }) => id === sent.id))
    return { refusal: null, verdict: verdictOf(room, state, key, player, answers) };
  return answers.some(isFinal) ? "alreadyMarked" : undefined;
}

/** Judges and stores a student's answer to the word in play. The reply is for that student alone. */
export async function takeAnswer(device: Device, tableId: string, sent: SentAnswer): Promise<AnswerReply> {
  // The watcher's memory saves a query. It may be stale, so it is trusted only if the answer is stored.
  const watched = watchedTable(tableId);
  const remembered = watched && answererAt(watched, device, sent);
  const quick = remembered && (await tryAnswer(remembered, sent));
  if (typeof quick === "object") return quick;

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const answerer = await readAnswerer(device, tableId, sent);
    const { room, table, player, key } = answerer;
    checkHost(table, null);
    const outcome = await tryAnswer(answerer, sent);
    if (typeof outcome === "object") return outcome;
    if (outcome === undefined && !(await isIdUsed(key.participantId, sent.id))) continue;
    // An answer that arrived in time gets its verdict again, even if its word has closed since.
    const answers = await readAnswers(key);
    const refusal = answers.some(({ id }) => id === sent.id) ? null : (outcome ?? "alreadyMarked");
    return { refusal, verdict: verdictOf(room, table.state, key, player, answers) };
  }
  throw new Fault("An answer could not be stored");
}

/** A student's verdict on one word, for a page that was loaded after they may have answered it. */
export async function readVerdict(device: Device, tableId: string, word: AboutWord): Promise<Verdict> {
  const { room, table, player, key } = await readAnswerer(device, tableId, word);
  return verdictOf(room, table.state, key, player, await readAnswers(key));
}
