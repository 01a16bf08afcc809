import { randomUUID } from "node:crypto";
import { createClass, getClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { presetRules } from "@/lib/engine/presets";
import { claimHost } from "@/lib/games/live/claim-host";
import { createGame } from "@/lib/games/setup/create-game";
import { runCommands } from "@/lib/games/live/run-commands";
import { gameSettingsSchema } from "@/lib/games/store/settings";
import { Scenario, playerOf } from "./scenario";
import { readState } from "@/lib/games/store/stored-state";
import { aTeacher } from "./teachers";
import { aSet } from "./word-sets";

export const HOST = "laptop.first";
export const numberedWords = (count: number) => Array.from({ length: count }, (_, i) => `Wort${i}=word${i}`);

/** A teacher with a set and a class. As in a scenario, each letter is a student. */
export async function aLesson({ words = numberedWords(13), students = "ABCDEFGHI" } = {}) {
  const teacher = await aTeacher();
  const set = await aSet(teacher, words);
  const { id: classId } = await createClass(teacher, { name: "7b", students: [...students] });
  const ids = (await getClass(teacher, classId)).students.map(({ id }) => id);
  const idOf = (letter: string) => ids[playerOf(letter)]!;
  const settings = (
    format = "hotSeat",
    { sides = ["ABC", "DEF"], preset = "standard", rules = {}, ...more } = {},
  ) =>
    gameSettingsSchema.parse({
      setIds: [set.id],
      classId,
      firstStudentId: null,
      hatSize: null,
      preset,
      screenLocale: "en",
      sides: sides.map((side) => [...side].map(idOf)),
      rules: { ...presetRules(preset, format, sides.join("").length), ...rules },
      ...more,
    });
  const create = async (...args: Parameters<typeof settings>) =>
    (await createGame(teacher, settings(...args))).id;
  return { teacher, set, classId, ids, idOf, settings, create };
}

/** Plays a stored game as its host does: on its own copy first, keeping each command to send later. */
export class HostedGame extends Scenario {
  unsent = [];

  constructor(
    readonly referee,
    readonly table,
  ) {
    super(readState(table));
    this.now = table.state.at;
  }

  override attempt(type, more = {}, at = this.now) {
    this.unsent.push({ id: randomUUID(), at, command: this.command(type, more) });
    return super.attempt(type, more, at);
  }
  post(commands, hostId = HOST) {
    return runCommands(this.referee, this.table.id, { hostId, commands });
  }
  async send(count = Infinity) {
    return (await this.post(this.unsent.splice(0, count))).answers;
  }
  claim(hostId = HOST, more = {}) {
    return claimHost(this.referee, this.table.id, { hostId, force: false, queued: [], ...more });
  }
  stored() {
    return db().table.findUniqueOrThrow({ where: { id: this.table.id } });
  }
  /** In the shape of the engine's. */
  async storedAttempts() {
    const words = await db().gameWord.findMany({ where: { gameId: this.table.gameId } });
    const rows = await db().attempt.findMany({
      where: { tableId: this.table.id },
      include: { players: { include: { participant: true } } },
    });
    return inOrder(
      rows.map(({ turn, showing, side, mode, outcome, ms, revealed, unknown, support, hints, ...row }) => ({
        turn,
        showing,
        side,
        mode,
        outcome,
        ms,
        revealed,
        unknown,
        support,
        hints,
        count: row.asked === null ? null : { right: row.gotIt, asked: row.asked },
        isSelfReported: row.selfReported,
        at: row.playedAt.getTime(),
        slip: words.find(({ wordId }) => wordId === row.wordId)!.slip,
        players: row.players.map(({ participant: { player }, role, scored }) => ({ player, role, scored })),
      })),
    );
  }
  override attempts() {
    return inOrder(super.attempts());
  }
}

function inOrder(attempts) {
  return attempts
    .map((it) => ({ ...it, players: it.players.toSorted((a, b) => a.player - b.player) }))
    .sort((a, b) => a.turn - b.turn || a.showing - b.showing || a.side - b.side);
}

/** The game begins a day ago, so that its commands can be stamped ahead without waiting. */
export async function host(teacher, gameId: string, state = {}) {
  const made = await db().table.findFirstOrThrow({ where: { gameId } });
  const table = await db().table.update({
    where: { id: made.id },
    data: { state: { ...made.state, at: Date.now() - 24 * 3_600_000, seed: "seed", ...state } },
  });
  const game = new HostedGame({ teacher, hostTokens: [] }, table);
  await game.claim();
  return game;
}

export async function aGame(format = "hotSeat", { words, students, ...options } = {}) {
  const lesson = await aLesson({ words, students });
  const gameId = await lesson.create(format, options);
  return { ...lesson, gameId, game: await host(lesson.teacher, gameId) };
}

/** As it comes back from a JSON column. */
export const asStored = (value: object) => JSON.parse(JSON.stringify(value));
