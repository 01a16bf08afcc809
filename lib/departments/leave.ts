import { ofAccount } from "@/lib/access/account-rows";
import { freezeWorkspace, lockMembership, madeBy, workspaceOf } from "@/lib/access/membership";
import { inWorkspaceOf, type InWorkspace } from "@/lib/access/owner";
import { authoredSets, teacherClasses } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { newWorkspace } from "@/lib/access/workspaces";
import { takeBackClassGames } from "@/lib/classes/class-teachers";
import { db, type Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { wakeWatcher } from "@/lib/games/store/change-signal";
import { Problem, notFound } from "@/lib/problem";
import { MOVE_OPTIONS, asAdmin, checkOtherAdmin } from "./department";
import { OPEN_LINK } from "./invitations";
import { findMember } from "./members";
import { mergeTwins } from "./merge-words";
import { moveGames } from "./move-games";
import { partWords } from "./part-words";
import type { Holders } from "./references";
import { takeSets } from "./take-sets";
import { takeWordsAndPictures } from "./take-words";

/** What becomes of a class that the leaver teaches alone. */
export interface Handover {
  classId: string;
  /** The colleague who takes it over. With null it goes along with the leaver. */
  to: string | null;
}

/** Takes the leaver off every class that stays, and returns the ids of those that go along. */
async function handOverClasses(tx: Transaction, leaver: Teacher, handovers: Handover[]): Promise<string[]> {
  const classes = await tx.class.findMany({
    where: teacherClasses(leaver),
    select: { id: true, name: true, teachers: true },
  });
  const colleagues = await tx.teacher.findMany({
    where: { ...inWorkspaceOf(leaver), id: { not: leaver.id } },
    select: { id: true },
  });
  const taken: string[] = [];
  for (const { id: classId, name } of classes.filter(({ teachers }) => teachers.length === 1)) {
    const to = handovers.find((it) => it.classId === classId)?.to;
    if (to === undefined) throw new Problem("department:problem.handoverMissing", { name }, 409);
    if (to === null) taken.push(classId);
    else if (colleagues.some(({ id }) => id === to))
      await tx.classTeacher.create({ data: { classId, ...ofAccount(to) } });
    else throw new Problem("department:problem.notAMember", {}, 409);
  }
  const staying = classes.map(({ id }) => id).filter((id) => !taken.includes(id));
  await tx.classTeacher.deleteMany({ where: { classId: { in: staying }, ...ofAccount(leaver.id) } });
  await takeBackClassGames(tx, staying);
  return taken;
}

/** The games of the classes that go along, and the leaver's own games with no class. */
function gamesThatGo(leaver: Teacher, classIds: string[]): Prisma.GameWhereInput {
  return {
    OR: [{ classId: { in: classIds } }, { ...inWorkspaceOf(leaver), ...madeBy(leaver.id), classId: null }],
  };
}

/** What will go along if nothing changes before the move, which decides again under its locks. */
async function likelyToGo(leaver: Teacher, handovers: Handover[]): Promise<Holders> {
  const asked = handovers.filter(({ to }) => to === null).map(({ classId }) => classId);
  const classes = await db().class.findMany({
    where: { AND: [teacherClasses(leaver), { id: { in: asked } }] },
    select: { id: true, teachers: true },
  });
  const classIds = classes.filter(({ teachers }) => teachers.length === 1).map(({ id }) => id);
  const classId = { in: classIds };
  const select = { id: true };
  const ownSets = { ...authoredSets(leaver), isShared: false, assignments: { every: { classId } } };
  const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  return {
    setId: idsOf(await db().wordSet.findMany({ where: ownSets, select })),
    gameId: idsOf(await db().game.findMany({ where: gamesThatGo(leaver, classIds), select })),
    studentId: idsOf(await db().student.findMany({ where: { classId }, select })),
  };
}

/** Runs the move, which returns the leaver's workspace, between the slices that keep its transaction short. */
async function withWordsParted(
  leaver: Teacher,
  handovers: Handover[],
  move: () => Promise<InWorkspace>,
): Promise<void> {
  try {
    await partWords(leaver, await likelyToGo(leaver, handovers));
    const home = await move();
    wakeWatcher();
    await mergeTwins(home);
  } finally {
    await mergeTwins(leaver);
  }
}

/** Gives a member a workspace of their own. Afterwards no row of either workspace uses a word or a set of the other. */
async function moveOut(tx: Transaction, leaver: Teacher, handovers: Handover[]): Promise<InWorkspace> {
  await freezeWorkspace(tx, leaver);
  const taken = { in: await handOverClasses(tx, leaver, handovers) };
  const home = await newWorkspace(tx);
  const started = { ...inWorkspaceOf(leaver), ...madeBy(leaver.id) };
  await moveGames(tx, gamesThatGo(leaver, taken.in), home);
  await tx.game.updateMany({ where: started, data: madeBy(null) });
  const byOthers = { OR: [madeBy(null), { NOT: madeBy(leaver.id) }] };
  await tx.game.updateMany({ where: { ...inWorkspaceOf(home), ...byOthers }, data: madeBy(leaver.id) });
  await tx.class.updateMany({ where: { id: taken }, data: inWorkspaceOf(home) });
  await takeSets(tx, leaver, home);
  // A class's report must not read the review of a student who is now in another workspace.
  await tx.formerPlace.deleteMany({
    where: {
      OR: [
        { classId: taken, student: { class: inWorkspaceOf(leaver) } },
        { class: inWorkspaceOf(leaver), student: { classId: taken } },
      ],
    },
  });
  await takeWordsAndPictures(tx, leaver, home);
  // The LMS stays with the department, so nothing that leaves may still read its rosters or send it grades.
  await tx.lmsCourse.deleteMany({ where: { classId: taken } });
  await tx.lmsActivity.updateMany({ where: { set: inWorkspaceOf(home) }, data: { setId: null } });
  await tx.lmsStudent.deleteMany({ where: { student: { classId: taken } } });
  await tx.lmsGrade.deleteMany({ where: { student: { classId: taken } } });
  await tx.lmsTeacher.deleteMany({ where: ofAccount(leaver.id) });
  await tx.teacher.update({ where: { id: leaver.id }, data: home });
  // A retry must not be answered with something that stayed behind.
  await tx.receipt.deleteMany({ where: ofAccount(leaver.id) });
  return home;
}

/** The last member keeps the workspace, with the sets that others left in it. */
async function closeDepartment(tx: Transaction, last: Teacher): Promise<InWorkspace> {
  const where = inWorkspaceOf(last);
  await tx.invitation.deleteMany({ where });
  await tx.wordSet.updateMany({
    where: { ...where, isShared: true },
    data: { ...madeBy(last.id), isShared: false },
  });
  await tx.workspace.update({ where: workspaceOf(last), data: { name: "", isDepartment: false } });
  return last;
}

/** Refuses someone who may not leave. Returns whether they are the last member. */
async function checkMayLeave(tx: Transaction, leaver: Teacher): Promise<boolean> {
  if (!leaver.isInDepartment) throw notFound();
  if ((await tx.teacher.count({ where: inWorkspaceOf(leaver) })) === 1) return true;
  await checkOtherAdmin(tx, leaver);
  return false;
}

export async function leaveDepartment(teacher: Teacher, handovers: Handover[]): Promise<void> {
  const move = (): Promise<InWorkspace> =>
    db().$transaction(async (tx) => {
      const leaver = await lockMembership(tx, teacher);
      return (await checkMayLeave(tx, leaver)) ? closeDepartment(tx, leaver) : moveOut(tx, leaver, handovers);
    }, MOVE_OPTIONS);
  const [leaver, isLast] = await db().$transaction(async (tx) => {
    const current = await lockMembership(tx, teacher);
    return [current, await checkMayLeave(tx, current)] as const;
  }, MOVE_OPTIONS);
  if (!isLast) return withWordsParted(leaver, handovers, move);
  await move();
  wakeWatcher();
}

/** Every class stays. The open link is withdrawn, or the member could come straight back by it. */
export async function removeMember(
  teacher: Teacher,
  id: string,
  handovers: (Handover & { to: string })[],
): Promise<void> {
  const member = await asAdmin(teacher, (tx, admin) => {
    if (id === admin.id) throw new Problem("department:problem.notYourself", {}, 409);
    return findMember(tx, admin, id);
  });
  await withWordsParted(member, handovers, () =>
    asAdmin(teacher, async (tx, admin) => {
      await tx.invitation.deleteMany({ where: { ...inWorkspaceOf(admin), ...OPEN_LINK } });
      return moveOut(tx, await findMember(tx, admin, id), handovers);
    }),
  );
}
