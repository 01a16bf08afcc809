import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { changeClass, createClass } from "@/lib/classes/classes";
import { addStudents, changeStudent } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { playAgain } from "@/lib/games/setup/play-again";
import { joinChoices } from "@/lib/games/seats/join-page";
import { offerWord, offeredWords } from "@/lib/games/seats/own-words";
import { leaveSeat } from "@/lib/games/seats/seats";
import { readGameText } from "@/lib/games/store/stored-text";
import { eraseAccount, eraseClass, eraseGame, eraseStudent } from "@/lib/privacy/erase";
import { exportAccount, exportClass, exportStudent } from "@/lib/privacy/export";
import { jsonStream } from "@/lib/privacy/json-stream";
import { classRetention, setRetention } from "@/lib/privacy/retention";
import { sweep } from "@/lib/privacy/sweep";
import { useSettings } from "../support/accounts";
import { aFullAccount, allTables, columnsHolding } from "../support/full-account";
import { aRoom } from "../support/rooms";
import { aColleague, aTeacher } from "../support/teachers";

const textOf = async (file) => new Response(jsonStream((await file).data)).text();
const monthsAgo = (months: number) => new Date(Date.now() - months * 30.5 * 24 * 3_600_000);

it("the privacy page tells a school of every table", async () => {
  const page = readFileSync("docs/privacy.md", "utf8");
  expect((await allTables()).filter((table) => !page.includes(`\`${table}\``))).toEqual([
    "_prisma_migrations",
  ]);
});

describe("erasing", () => {
  it("a student leaves nothing of theirs in any column, and the others' results whole", async () => {
    const { teacher, child, classmate, gameId, game } = await aFullAccount();
    const attempts = await game.storedAttempts();
    expect(await columnsHolding(child.traces)).toEqual(
      expect.arrayContaining([
        "Student.name",
        "Participant.name",
        "Seat.name",
        "Suggestion.term",
        "Game.settings",
      ]),
    );
    await eraseStudent(teacher, child.id);
    expect(await columnsHolding(child.traces)).toEqual([]);
    expect((await readGameText(db(), gameId)).names.slice(0, 2)).toEqual(["—", classmate.name]);
    expect(await game.storedAttempts()).toEqual(attempts);
    await game.playTurn(1).send();
    expect((await game.storedAttempts()).length).toBeGreaterThan(attempts.length);
    expect(await playAgain(teacher, gameId)).toHaveProperty("id");
  });

  it("a class takes its games and students, also from the games of a class that they came from", async () => {
    const { teacher, child, classmate, classId, set, gameId } = await aFullAccount();
    const next = await createClass(teacher, { name: "8b", students: [] });
    await changeStudent(teacher, child.id, { classId: next.id });
    await eraseClass(teacher, next.id);
    expect(await columnsHolding([...child.traces, next.id])).toEqual([]);
    expect(await db().game.count({ where: { id: gameId } })).toBe(1);
    await eraseClass(teacher, classId);
    expect(await columnsHolding([...classmate.traces, classId, gameId])).toEqual([]);
    expect(await db().entry.count({ where: { setId: set.id } })).toBe(13);
  });

  it("a student takes the words that they offered, even from a seat since freed, and frees no nameless seat", async () => {
    const room = await aRoom("pairs", { collectsWords: true });
    const [ana, word] = [await room.join("A"), randomUUID()];
    await offerWord(ana, room.gameId, word);
    await leaveSeat(ana, room.gameId);
    expect(await textOf(exportStudent(room.teacher, room.idOf("A")))).toContain(word);
    await eraseStudent(room.teacher, room.idOf("A"));
    expect(await columnsHolding([word])).toEqual([]);
    expect((await joinChoices(null, null, room.gameId)).players.map(({ name }) => name)).not.toContain("—");
    await expect(room.join("A")).rejects.toMatchObject({ code: "play:problem.notInClass" });
  });

  it("a game or its class takes the words that students put into its hat", async () => {
    for (const erase of [
      (it) => eraseGame(it.teacher, it.gameId),
      (it) => eraseClass(it.teacher, it.classId),
    ]) {
      const [room, word] = [await aRoom("pairs", { collectsWords: true }), randomUUID()];
      await offerWord(await room.join("A"), room.gameId, word);
      const wordIds = (await offeredWords(room.referee, room.gameId)).map(({ id }) => id);
      await room.act({ type: "judge", wordIds, verdict: "accepted" });
      await room.act({ type: "start" });
      expect(await columnsHolding([word])).toContain("Word.term");
      await erase(room);
      expect(await columnsHolding([word])).toEqual([]);
    }
  });

  it("an account leaves nothing in any table, and another account as it was", async () => {
    const [gone, kept] = [await aFullAccount(), await aFullAccount()];
    // A table that the full account does not fill would go unchecked.
    const filled = new Set((await columnsHolding(gone.traces)).map((column) => column.split(".")[0]));
    expect((await allTables()).filter((table) => !filled.has(table))).toEqual([
      "LinkCode",
      "Secret",
      "SignOut",
      "Strike",
      "_prisma_migrations",
    ]);
    const before = await columnsHolding(kept.traces);
    await eraseAccount(gone.teacher);
    expect(await columnsHolding(gone.traces)).toEqual([]);
    expect(await columnsHolding(kept.traces)).toEqual(before);
  });

  it("and exporting find nothing of another teacher's", async () => {
    const [{ child, classId }, other] = [await aFullAccount(), await aTeacher()];
    const before = await columnsHolding(child.traces);
    for (const [step, id] of [
      [eraseStudent, child.id],
      [exportStudent, child.id],
      [eraseClass, classId],
      [exportClass, classId],
    ]) {
      await expect(step(other, id)).rejects.toMatchObject({ status: 404 });
    }
    expect(await columnsHolding(child.traces)).toEqual(before);
  });
});

describe("an export", () => {
  it("of a student has all that they did, and nothing of a classmate's", async () => {
    const { teacher, child, classmate, game } = await aFullAccount();
    const text = await textOf(exportStudent(teacher, child.id));
    for (const written of child.written) expect(text).toContain(written);
    for (const trace of [...classmate.traces, child.code]) expect(text).not.toContain(trace);
    const { student } = JSON.parse(text);
    const own = game.attempts().filter(({ players }) => players.some(({ player }) => player === 0));
    expect(own.length).toBeGreaterThan(0);
    expect(student.games[0].attempts.map(({ outcome }) => outcome).sort()).toEqual(
      own.map(({ outcome }) => outcome).sort(),
    );
    expect(student).toMatchObject({
      support: "help",
      cards: [{ word: { term: "Wort0" }, reviews: [{ rating: 3 }] }],
    });
  });

  it("of a class or an account has every student and attempt, and nothing that opens anything", async () => {
    const { teacher, child, classmate, classId, game, secrets } = await aFullAccount();
    const texts = [await textOf(exportClass(teacher, classId)), await textOf(exportAccount(teacher))];
    for (const text of texts) {
      for (const written of [...child.written, ...classmate.written]) expect(text).toContain(written);
      for (const secret of secrets) expect(text).not.toContain(secret);
    }
    const [ofClass, ofAccount] = texts.map((text) => JSON.parse(text));
    expect(ofClass.class.games[0].tables[0].attempts).toHaveLength(game.attempts().length);
    expect(ofClass.class.assignments).toHaveLength(1);
    expect(ofAccount.classes).toEqual([ofClass.class]);
    expect(ofAccount.sets[0].entries).toHaveLength(13);
    expect(ofAccount.pictures).toMatchObject([{ base64: "AQID" }]);
    expect(ofAccount.gamesWithNoClass).toEqual([]);
  });
});

describe("the retention period", () => {
  /** Moves everything that happened in the account into the past. */
  async function anAccountLastUsed(at: Date) {
    const account = await aFullAccount();
    const { classId, gameId } = account;
    await db().class.update({ where: { id: classId }, data: { createdAt: at } });
    await db().student.updateMany({ where: { classId }, data: { addedAt: at } });
    await db().assignment.updateMany({ where: { classId }, data: { createdAt: at } });
    await db().game.update({ where: { id: gameId }, data: { createdAt: at } });
    await db().table.updateMany({ where: { gameId }, data: { playedAt: at } });
    await db().card.updateMany({ where: { student: { classId } }, data: { reviewedAt: at } });
    await db().review.updateMany({ where: { card: { student: { classId } } }, data: { answeredAt: at } });
    return account;
  }
  const left = async ({ classId, gameId }) => ({
    games: await db().game.count({ where: { id: gameId } }),
    students: await db().student.count({ where: { classId } }),
    answers: await db().review.count({ where: { card: { student: { classId } } } }),
  });
  const ALL = { games: 1, students: 9, answers: 2 };

  it("erases nothing unless one is set, nothing younger, and never a word set", async () => {
    const account = await anAccountLastUsed(monthsAgo(7));
    for (const months of [null, 12]) {
      await setRetention(account.teacher, months);
      await sweep();
      expect(await left(account)).toEqual(ALL);
    }
    await setRetention(account.teacher, 6);
    expect(await sweep(() => false)).toBe(false);
    expect(await left(account)).toEqual(ALL);
    expect(await sweep()).toBe(true);
    expect(await columnsHolding([...account.child.traces, account.classId])).toEqual([]);
    expect(await db().entry.count({ where: { setId: account.set.id } })).toBe(13);
  });

  it("of the installation holds for a teacher who has chosen none, or a longer one", async () => {
    const accounts = [await anAccountLastUsed(monthsAgo(121)), await anAccountLastUsed(monthsAgo(121))];
    await setRetention(accounts[1].teacher, 200);
    useSettings({ RETENTION_MONTHS: "120" });
    await Promise.all([sweep(), sweep()]);
    for (const account of accounts)
      expect(await left(account)).toEqual({ games: 0, students: 0, answers: 0 });
  });

  it("of a shared class is the longest of its teachers', whoever started the game", async () => {
    const account = await anAccountLastUsed(monthsAgo(7));
    const { teacher, classId } = account;
    const coTeacher = await aColleague(teacher, { classIds: [classId] });
    await setRetention(teacher, 3);
    for (const months of [null, 12]) {
      await setRetention(coTeacher, months);
      await sweep();
      expect(await left(account)).toEqual(ALL);
      expect(await classRetention(teacher, classId)).toEqual({ months, coming: null });
    }
    await setRetention(coTeacher, 6);
    await sweep();
    expect(await left(account)).toEqual({ games: 0, students: 0, answers: 0 });
  });

  it("of a teacher who is handed a class is announced, and holds only after 30 days", async () => {
    const account = await anAccountLastUsed(monthsAgo(7));
    const { teacher, classId } = account;
    const heir = await aColleague(teacher, { classIds: [classId] });
    await setRetention(heir, 3);
    await db().classTeacher.deleteMany({ where: { teacherId: teacher.id } });
    await sweep();
    expect(await left(account)).toEqual(ALL);
    const { months, coming } = await classRetention(heir, classId);
    expect([months, coming!.months]).toEqual([null, 3]);
    expect((coming!.from.getTime() - Date.now()) / 86_400_000).toBeCloseTo(30, 1);
    await expect(classRetention(teacher, classId)).rejects.toMatchObject({ status: 404 });

    await db().classTeacher.updateMany({ where: { classId }, data: { addedAt: monthsAgo(1) } });
    expect(await classRetention(heir, classId)).toEqual({ months: 3, coming: null });
    await sweep();
    expect(await left(account)).toEqual({ games: 0, students: 0, answers: 0 });
  });

  it("of a student's new class spares the answers that their old class's reports still show", async () => {
    const { teacher, child, classId } = await anAccountLastUsed(monthsAgo(7));
    const colleague = await aColleague(teacher);
    const next = await createClass(colleague, { name: "8b", students: [] });
    const formerPlaces = { create: { classId, position: 0, leftAt: monthsAgo(1) } };
    await db().student.update({ where: { id: child.id }, data: { classId: next.id, formerPlaces } });
    await setRetention(colleague, 3);
    for (const [months, count] of [
      [null, 1],
      [12, 1],
      [6, 0],
    ]) {
      await setRetention(teacher, months);
      await sweep();
      expect(await db().review.count({ where: { card: { studentId: child.id } } })).toBe(count);
    }
  });

  const now = new Date();
  it.each([
    [
      "a turn",
      ({ gameId }) => db().table.updateMany({ where: { gameId }, data: { playedAt: now } }),
      { games: 1, students: 9 },
    ],
    [
      "a review",
      ({ child }) => db().card.updateMany({ where: { studentId: child.id }, data: { reviewedAt: now } }),
      { games: 0, students: 9 },
    ],
    [
      "a new student",
      ({ teacher, classId }) => addStudents(teacher, classId, [randomUUID()]),
      { games: 0, students: 10 },
    ],
    [
      "archiving",
      ({ teacher, classId }) => changeClass(teacher, classId, { isArchived: true }),
      { games: 0, students: 0 },
    ],
  ])("after %s today leaves of an old class what is in use", async (_, use, kept) => {
    const account = await anAccountLastUsed(monthsAgo(7));
    await use(account);
    await setRetention(account.teacher, 6);
    await sweep();
    expect(await left(account)).toEqual({ ...kept, answers: 0 });
  });

  it("erases a student who left that long ago from a class that goes on", async () => {
    const { teacher, child, classmate } = await aFullAccount();
    await db().student.update({ where: { id: child.id }, data: { removedAt: monthsAgo(7) } });
    await db().student.update({ where: { id: classmate.id }, data: { removedAt: monthsAgo(5) } });
    await setRetention(teacher, 6);
    await sweep();
    expect(await columnsHolding(child.traces)).toEqual([]);
    expect(await columnsHolding([classmate.name])).toContain("Student.name");
  });
});
