import { describe, expect, it } from "vitest";
import { changeClassTeachers } from "@/lib/classes/class-teachers";
import { getClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { renewLink, viewInvitation } from "@/lib/departments/invitations";
import { joinDepartment } from "@/lib/departments/join";
import { leaveDepartment, removeMember } from "@/lib/departments/leave";
import { gameOfHostLink, makeHostLink } from "@/lib/games/store/host-links";
import { getPicture } from "@/lib/media/pictures";
import { eraseAccount } from "@/lib/privacy/erase";
import { wordReport } from "@/lib/reports/word-report";
import { assignSet } from "@/lib/review/assignments";
import { saveAnswers } from "@/lib/review/save-answers";
import { getSet } from "@/lib/sets/sets";
import { shareSet, sharedSet } from "@/lib/sets/sharing";
import { aHead, crossings, joined, refresh } from "../support/departments";
import { aGame, numberedWords } from "../support/games";
import { followScreen } from "../support/live";
import { pupil } from "../support/review";
import { aSet, pairsIn } from "../support/word-sets";

const NOT_FOUND = { status: 404 };
const refusal = (name: string) => ({ code: `department:problem.${name}` });

/** A teacher with a picture, a share link, homework that Ana has begun, and a game that has had one turn. */
async function aBusyTeacher(words = numberedWords(13)) {
  const lesson = await aGame("hotSeat", { words });
  const { teacher, set, classId, game } = lesson;
  const { id: pictureId } = await db().picture.create({
    data: { workspaceId: teacher.workspaceId, mediaType: "image/png", bytes: new Uint8Array([1, 2, 3]) },
  });
  await db().entry.update({ where: { id: set.entries[0].id }, data: { pictureId } });
  await assignSet(teacher, classId, set.id, null);
  await game.playTurn(2).send();
  const ana = pupil(lesson);
  await ana.answer("Wort0");
  await db().ownTranslation.create({
    data: { studentId: ana.student.id, wordId: await ana.wordId("Wort0"), text: "kelime" },
  });
  return { ...lesson, ana, pictureId, token: (await shareSet(teacher, set.id)).token };
}

/** Two busy teachers with the same words in one department. */
async function twoColleagues() {
  const [head, member] = [await aBusyTeacher(), await aBusyTeacher()];
  await joined(await aHead(head.teacher), member.teacher);
  return { head, member };
}

const figures = async (teacher, classId: string) =>
  (await wordReport(teacher, { class: classId })).words
    .map(({ term, attempts, guessed }) => `${term} ${guessed}/${attempts}`)
    .sort();
const share = ({ id }) => db().wordSet.update({ where: { id }, data: { isShared: true } });
const setsOf = ({ workspaceId }) => db().wordSet.findMany({ where: { workspaceId }, orderBy: { id: "asc" } });

describe("joining", () => {
  it("merges equal words with their history, and keeps the rest private and working", async () => {
    const [head, own] = [await aBusyTeacher(), await aBusyTeacher([...numberedWords(12), "Igel=hedgehog"])];
    const { teacher, classId, set, ana } = own;
    const [before, { workspaceId }] = [await figures(teacher, classId), teacher];
    const unsent = await ana.draft("Wort1");
    await joined(await aHead(head.teacher), teacher);

    expect(await db().word.count({ where: { workspaceId: teacher.workspaceId } })).toBe(14);
    expect(await db().workspace.count({ where: { id: workspaceId } })).toBe(0);
    expect(await crossings(teacher)).toEqual([]);
    expect(await figures(teacher, classId)).toEqual(before);
    expect(await getSet(teacher, set.id)).toMatchObject({ entries: { length: 13 } });
    expect((await sharedSet(own.token)).entries[0].pictureId).toBe(own.pictureId);
    expect((await getPicture(teacher, own.pictureId)).bytes).toHaveLength(3);
    await expect(getSet(head.teacher, set.id)).rejects.toMatchObject(NOT_FOUND);
    await expect(getClass(head.teacher, classId)).rejects.toMatchObject(NOT_FOUND);

    await saveAnswers(ana.student, [unsent]);
    const ids = [await head.ana.wordId("Wort0"), await head.ana.wordId("Wort1")];
    expect((await ana.cards()).map(({ wordId }) => wordId).sort()).toEqual(ids.toSorted());
    expect(await db().ownTranslation.count({ where: { wordId: ids[0] } })).toBe(2);
  });

  it("lets a game that is on a screen go on", async () => {
    const [head, { teacher, game, gameId }] = [await aBusyTeacher(), await aBusyTeacher()];
    await (await followScreen(game.referee, gameId)).next();
    await joined(await aHead(head.teacher), teacher);
    await game.playTurn(3).send();
    // The second stream's first frame shows that this instance has read the game again.
    const version = (await game.stored()).version;
    await (await followScreen(game.referee, gameId)).until(({ table }) => table.version === version);
    await game.playTurn(1).send();
    expect(await game.storedAttempts()).toEqual(game.attempts());
  });

  it("by two teachers at once makes one word of three", async () => {
    const lessons = [await aBusyTeacher(), await aBusyTeacher(), await aBusyTeacher()];
    const [head, ...others] = lessons.map(({ teacher }) => teacher);
    const { token } = await renewLink(await aHead(head));
    await Promise.all(others.map((it) => joinDepartment(it, token)));
    const words = await db().word.findMany({
      where: { workspaceId: head.workspaceId, term: "Wort0" },
      select: { _count: { select: { entries: true, gameWords: true, cards: true } } },
    });
    expect(words).toEqual([{ _count: { entries: 3, gameWords: 3, cards: 3 } }]);
  });

  it("knows of every table that a workspace owns", async () => {
    const rows = await db().$queryRaw`
      SELECT table_name::text AS name FROM information_schema.columns
      WHERE table_schema = current_schema() AND column_name = 'workspaceId' ORDER BY 1`;
    // Joining deletes the teacher's old workspace, with any row that `moveIn` has not moved.
    expect(rows.map(({ name }) => name)).toEqual([
      "Class",
      "Game",
      "Invitation",
      "LmsPlatform",
      "Picture",
      "Teacher",
      "Word",
      "WordSet",
    ]);
  });
});

describe("leaving", () => {
  it("changes nothing until each class that would have no teacher is given to a member", async () => {
    const { member } = await twoColleagues();
    const { teacher, classId } = member;
    await expect(leaveDepartment(teacher, [])).rejects.toMatchObject(refusal("handoverMissing"));
    const toSelf = [{ classId, to: teacher.id }];
    await expect(leaveDepartment(teacher, toSelf)).rejects.toMatchObject(refusal("notAMember"));
    expect(await refresh(teacher)).toMatchObject({ isInDepartment: true });
  });

  it("hands a class over with its history and homework, and takes copies of one's sets", async () => {
    const { head, member } = await twoColleagues();
    const { teacher, classId, set } = member;
    const [shared, unused] = [await aSet(teacher, ["Eule=owl"]), await aSet(teacher, ["Igel=hedgehog"])];
    await share(shared);
    const before = await figures(teacher, classId);
    await leaveDepartment(teacher, [{ classId, to: head.teacher.id }]);
    expect(await refresh(teacher)).toMatchObject({ isInDepartment: false });

    expect(await crossings(teacher, head.teacher)).toEqual([]);
    expect(await figures(head.teacher, classId)).toEqual(before);
    expect(await pairsIn(head.teacher, shared)).toEqual(["Eule=owl"]);
    expect(await pairsIn(head.teacher, set)).toHaveLength(13);
    expect(await member.ana.round({ setId: set.id })).not.toEqual([]);
    await expect(getClass(teacher, classId)).rejects.toMatchObject(NOT_FOUND);
    await expect(getSet(head.teacher, unused.id)).rejects.toMatchObject(NOT_FOUND);

    const own = await setsOf(teacher);
    expect(own).toHaveLength(3);
    const copy = await getSet(teacher, own.find(({ shareToken }) => shareToken === member.token).id);
    expect((await getPicture(teacher, copy.entries[0].pictureId)).bytes).toEqual(new Uint8Array([1, 2, 3]));
    await eraseAccount(head.teacher);
    expect((await sharedSet(member.token)).entries).toHaveLength(13);
  });

  it("can take a class along, with its results, cards, homework and a game in progress", async () => {
    const { head, member } = await twoColleagues();
    const { teacher, classId, ana, game } = member;
    await share(head.set);
    await assignSet(teacher, classId, head.set.id, null);
    const before = [await figures(teacher, classId), await figures(head.teacher, head.classId)];
    const unsent = await ana.draft("Wort1");
    await db().formerPlace.create({
      data: { classId: head.classId, studentId: ana.student.id, position: 20, leftAt: new Date() },
    });
    await leaveDepartment(teacher, [{ classId, to: null }]);
    await refresh(teacher);

    expect(await crossings(teacher, head.teacher)).toEqual([]);
    expect([await figures(teacher, classId), await figures(head.teacher, head.classId)]).toEqual(before);
    expect(await db().assignment.count({ where: { classId } })).toBe(2);
    expect((await setsOf(head.teacher)).map(({ shareToken }) => shareToken)).toEqual([head.token]);
    await saveAnswers(ana.student, [unsent]);
    expect((await ana.cards()).map(({ word }) => word.term).sort()).toEqual(["Wort0", "Wort1"]);
    await game.playTurn(1).send();
    expect(await game.storedAttempts()).toEqual(game.attempts());
  });

  it("leaves a shared class behind, even if asked to take it", async () => {
    const { head, member } = await twoColleagues();
    const { teacher, classId } = member;
    await changeClassTeachers(teacher, classId, { add: [head.teacher.id] });
    await leaveDepartment(teacher, [{ classId, to: null }]);
    expect((await getClass(head.teacher, classId)).students).toHaveLength(9);
    await expect(getClass(await refresh(teacher), classId)).rejects.toMatchObject(NOT_FOUND);
  });

  it("by the last member closes the department, and keeps what others left in it", async () => {
    const { head, member } = await twoColleagues();
    await share(member.set);
    await leaveDepartment(member.teacher, [{ classId: member.classId, to: head.teacher.id }]);
    const { token } = await renewLink(head.teacher);
    await leaveDepartment(head.teacher, []);
    expect(await refresh(head.teacher)).toMatchObject({ isInDepartment: false });
    expect(await pairsIn(head.teacher, member.set)).toHaveLength(13);
    expect(await viewInvitation(null, token)).toBeNull();
  });
});

describe("losing a class", () => {
  it.each(["removed from the department", "taken off the class"])(
    "ends the stream, the moves and the substitute's link of a teacher who is %s",
    async (way) => {
      const { head, member } = await twoColleagues();
      const { teacher, classId, game, gameId } = member;
      const link = await makeHostLink(teacher, gameId);
      const screen = await followScreen(game.referee, gameId);
      await screen.next();
      if (way.startsWith("removed"))
        await removeMember(head.teacher, teacher.id, [{ classId, to: head.teacher.id }]);
      else await changeClassTeachers(head.teacher, classId, { add: [head.teacher.id], remove: [teacher.id] });
      await expect(screen.until(() => false)).rejects.toThrow("The stream ended");
      await refresh(teacher);
      await expect(followScreen(game.referee, gameId)).rejects.toMatchObject(NOT_FOUND);
      await expect(game.playTurn(1).send()).rejects.toMatchObject(NOT_FOUND);
      expect(await gameOfHostLink(link.token)).toBeUndefined();
    },
  );
});

it("removing a member is for an admin, and withdraws the link that they could come back by", async () => {
  const head = await aHead();
  const member = await joined(head);
  const { token } = await renewLink(head);
  await expect(removeMember(member, head.id, [])).rejects.toMatchObject(refusal("adminsOnly"));
  await expect(removeMember(head, head.id, [])).rejects.toMatchObject(refusal("notYourself"));
  await removeMember(head, member.id, []);
  await expect(joinDepartment(await refresh(member), token)).rejects.toMatchObject(refusal("invitationGone"));
});
