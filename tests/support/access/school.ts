import { randomUUID } from "node:crypto";
import { presetRules } from "../../../lib/engine/presets";
import type { Frame } from "../../../lib/engine/protocol/frame";
import { PASSWORD, expect } from "../browser";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** One browser's cookies. `ask` leaves them as they are, so that signing in in one call does not affect the next. */
export class Actor {
  readonly cookies = new Map<string, string>();

  constructor(readonly origin: string) {}

  ask(method: string, path: string, body?: unknown, headers = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return fetch(this.origin + path, {
      method,
      body: typeof body === "string" || body instanceof Buffer ? body : JSON.stringify(body),
      headers: { cookie, ...headers },
      redirect: "manual",
    });
  }

  /** Must succeed. Returns the JSON or the text. */
  async do(method: string, path: string, body?: unknown) {
    const response = await this.ask(method, path, body);
    for (const line of response.headers.getSetCookie()) this.cookies.set(...line.split(";")[0]!.split("="));
    const text = await response.text();
    if (response.status >= 400) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
  }
}

export async function aSet(owner: Actor, named: (what: string) => string) {
  const picture = Buffer.from(PIXEL, "base64");
  const { id: pictureId } = await owner.do("POST", "/api/pictures", picture);
  const entries = [..."abcdefgh"].map((letter) => ({
    ...Object.fromEntries(
      ["term", "translation", "definition", "reading", "partOfSpeech", "example"].map((it) => [
        it,
        named(it + letter),
      ]),
    ),
    alternatives: [named("alternative")],
    related: [named("related")],
  }));
  const details = { title: named("set"), topic: named("topic"), language: "de", translationLanguage: "en" };
  const { id: setId } = await owner.do("POST", "/api/sets", { ...details, entries });
  const rows = (await owner.do("GET", `/api/sets/${setId}`)).entries.map(({ id }) => ({ id, pictureId }));
  await owner.do("PATCH", `/api/sets/${setId}`, {
    version: 0,
    changes: { details: {}, rows, removed: [], placed: [] },
  });
  const { token: shareToken } = await owner.do("PUT", `/api/sets/${setId}/share`);
  const { url } = await owner.do("PUT", `/api/review/sets/${setId}/link`);
  return { picture, pictureId, setId, shareToken, practiceToken: url.split("/").at(-1) };
}

/** Follows the game as a screen does: a poll's first frame may be from just before the last change. */
export async function firstSeen(
  owner: Actor,
  gameId: string,
  pick: (frame: Frame) => string | null | undefined,
) {
  for (let after = ""; ;) {
    const events = await owner.do("GET", `/api/games/${gameId}/stream?poll&after=${after}`);
    const data = /^event: frame\ndata: (.*)$/m.exec(events)?.[1];
    if (!data) throw new Error(`No frame came with ${pick}`);
    const frame: Frame = JSON.parse(data);
    const value = pick(frame);
    if (value) return value;
    after = frame.stamp;
  }
}

/** In its second turn, with the seat as the first player. */
async function aGame(owner: Actor, seat: Actor, settings: object, offered: string) {
  const { id: gameId } = await owner.do("POST", "/api/games", settings);
  await owner.do("POST", `/api/games/${gameId}/room`, { type: "open" });
  const joinCode = await firstSeen(owner, gameId, ({ overview }) => overview?.joinCode);
  await seat.do("GET", "/join");
  await seat.do("POST", "/api/join", `code=${joinCode}&player=0`);
  await seat.do("POST", `/api/play/games/${gameId}/words`, { term: offered });
  const wordIds = (await owner.do("GET", `/api/games/${gameId}/words`)).map(({ id }) => id);
  await owner.do("POST", `/api/games/${gameId}/room`, { type: "judge", wordIds, verdict: "accepted" });
  await owner.do("POST", `/api/games/${gameId}/room`, { type: "start" });
  const tableId = await firstSeen(owner, gameId, ({ table }) => table?.id);
  for (const [type, showing] of [["start"], ["guess", 0], ["guess", 1], ["endTurn"], ["next"]]) {
    const play = async () => {
      const commands = [{ id: randomUUID(), at: Date.now(), command: { type, turn: 0, showing } }];
      return (await owner.do("POST", `/api/tables/${tableId}/commands`, { hostId: null, commands }))
        .answers[0].refusal;
    };
    // The first guess waits for the countdown.
    await expect.poll(play, { intervals: [500], timeout: 10_000 }).toBeNull();
  }
  const { token: hostToken } = await owner.do("POST", `/api/games/${gameId}/host-link`);
  return { gameId, tableId, joinCode, hostToken };
}

/** A teacher with one of everything, made through the API. `named` gives each name and word its text. */
export async function aSchool(origin: string, named: (what: string) => string, screenLocale = "en") {
  const [owner, seat, student, substitute, visitor] = Array.from({ length: 5 }, () => new Actor(origin));
  const email = `${randomUUID()}@school.example`;
  await owner.do("POST", "/api/account", { name: named("teacher"), email, password: PASSWORD });
  const set = await aSet(owner, named);
  const { id: classId } = await owner.do("POST", "/api/classes", {
    name: named("class"),
    students: [..."ABCD"].map(named),
  });
  const ids = (await owner.do("GET", `/api/privacy/classes/${classId}`)).class.students.map(({ id }) => id);
  const settings = {
    setIds: [set.setId],
    classId,
    sides: [ids.slice(0, 2), ids.slice(2)],
    firstStudentId: ids[0],
    hatSize: null,
    preset: "standard",
    screenLocale,
    usesDevices: true,
    collectsWords: true,
    rules: { ...presetRules("standard", "pairs", 4), hasWarmUp: false, hasPreview: false },
  };
  const game = await aGame(owner, seat, settings, named("offered"));
  await substitute.do("GET", `/host/${game.hostToken}`);

  await owner.do("PUT", `/api/review/classes/${classId}/sets/${set.setId}`, { dueOn: null });
  const cards = await owner.do("GET", `/classes/${classId}/cards?private`);
  const personalCode = /data-code[^>]*>([\w ]+)/.exec(cards)![1]!.replaceAll(" ", "");
  await student.do("POST", "/api/review/session", { code: personalCode });
  const [{ id: wordId }] = (await student.do("POST", "/api/review/round", { setId: set.setId })).words;
  await student.do("PUT", `/api/review/translations/${wordId}`, { text: named("own") });
  return {
    ...set,
    ...game,
    email,
    classId,
    studentId: ids[0],
    settings,
    personalCode,
    wordId,
    provider: "oidc",
    actors: { owner, seat, student, substitute, visitor },
    async signInAgain() {
      await owner.do("POST", "/api/session", { email, password: PASSWORD });
      await student.do("POST", "/api/review/session", { code: personalCode });
    },
  };
}
