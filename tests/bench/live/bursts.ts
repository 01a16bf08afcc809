import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { COUNTDOWN_MS } from "../../../lib/engine/clock";
import { Audience, post } from "./audience";

const ANSWERS = 30;
const SPREAD_MS = 100;
const WARM_UP_WORDS = 4;
const WORDS = 12;
/** Long enough for the server to finish with one burst before the next. */
const REST_MS = 400;

/** A phone sends the same answer again if its connection fails, as a kept one does when the server has just closed it. */
function postOrRetry(url: string, cookie: string, body: unknown) {
  return post(url, cookie, body).catch((error) => {
    console.log(`Sent again after ${error.code}: ${url}`);
    return post(url, cookie, body);
  });
}

/** Sends 30 requests, spread evenly over 100 ms, and times each until it is acknowledged. */
function burst(send: (index: number) => Promise<boolean>) {
  return Promise.all(
    Array.from({ length: ANSWERS }, async (_, index) => {
      await sleep((index * SPREAD_MS) / ANSWERS);
      const start = performance.now();
      return (await send(index).catch(() => false)) ? performance.now() - start : undefined;
    }),
  );
}

/**
 * Plays words of Everyone guesses with every stream open. Thirty students type each word, a third of them wrongly,
 * and a burst of bare one-row commits follows. An answer is lost if it is not acknowledged, stored and counted.
 */
export async function answerBursts(teacher, { id, cookies }, bareOrigin: string, query) {
  const phones = await Audience.open(`${teacher.origin}/api/play/games/${id}/stream`, cookies);
  const screen = await Audience.open(`${teacher.origin}/api/games/${id}/stream`, [teacher.cookie]);
  const read = async (sql: string) => (await query(sql, [id])).rows;
  const table = async () => (await read(`SELECT id, state FROM "Table" WHERE "gameId" = $1`))[0];
  const terms = (await read(`SELECT term FROM "GameWord" WHERE "gameId" = $1 ORDER BY slip`)).map(
    (it) => it.term,
  );
  const { id: tableId } = await table();
  const [own, bare]: (number | undefined)[][] = [[], []];
  const isRight = (index: number) => index % 3 > 0;
  let rightAnswers = 0;

  for (let turn = 0; turn < WARM_UP_WORDS + WORDS; turn++) {
    const command = (type: string) =>
      teacher.call(`/api/tables/${tableId}/commands`, {
        hostId: null,
        commands: [{ id: randomUUID(), at: Date.now(), command: { type, turn } }],
      });
    await command("start");
    await sleep(COUNTDOWN_MS + REST_MS);
    const { lineups, showings } = (await table()).state.turn;
    const answers = await burst(async (index) => {
      rightAnswers += Number(isRight(index));
      const text = terms[(showings[0].slip + Number(!isRight(index))) % terms.length];
      const url = `${teacher.origin}/api/play/tables/${tableId}/answers`;
      const reply = await postOrRetry(url, cookies[lineups[0].guessers[index]], {
        id: randomUUID(),
        turn,
        showing: 0,
        text,
      });
      const isTaken = reply.text.includes('"refusal":null');
      if (!isTaken) console.log(`Not taken: ${reply.status} ${reply.text}`);
      return isTaken;
    });
    own.push(...answers);
    await command("endTurn");
    await sleep(REST_MS);
    bare.push(
      ...(await burst(
        async () => (await postOrRetry(`${bareOrigin}/api/row`, "", { id: randomUUID() })).status === 200,
      )),
    );
    await command("next");
  }
  phones.close();
  screen.close();

  const [{ stored, counted }] = await read(`SELECT
    (SELECT count(*)::int FROM "PrivateAnswer" JOIN "Table" t ON t.id = "tableId" WHERE t."gameId" = $1) AS stored,
    (SELECT sum("gotIt")::int FROM "Attempt" WHERE "gameId" = $1) AS counted`);
  const timed = (times: (number | undefined)[]) =>
    times.slice(WARM_UP_WORDS * ANSWERS).filter((it) => it !== undefined);
  const unacknowledged = own.filter((it) => it === undefined).length;
  return {
    own: timed(own),
    bare: timed(bare),
    lost: Math.max(unacknowledged, Math.abs(own.length - stored), Math.abs(rightAnswers - counted)),
  };
}
