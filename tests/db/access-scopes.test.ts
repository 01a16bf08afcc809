import { beforeAll, describe, expect, it } from "vitest";
import { ACCOUNT_COLUMNS, accountIdOf, ofAccount } from "@/lib/access/account-rows";
import { OWNER_COLUMNS, ownerOf } from "@/lib/access/owner";
import * as scopes from "@/lib/access/scopes";
import { db } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { aFullAccount } from "../support/full-account";
import { aTeacher } from "../support/teachers";

const idsOf = (rows) => rows.map(({ id }) => id).sort();

/** What an account holds is read through its relations, so that no scope vouches for itself. */
async function anAccount() {
  const { teacher } = await aFullAccount();
  const held = await db().teacher.findUniqueOrThrow({
    where: { id: teacher.id },
    include: {
      workspace: { include: { classes: { include: { students: true } }, words: true, pictures: true } },
      games: true,
      sets: true,
    },
  });
  const { classes, words, pictures } = held.workspace;
  return {
    ...held,
    classes,
    words,
    pictures,
    teacher,
    students: classes.flatMap(({ students }) => students),
  };
}

let accounts;
beforeAll(async () => {
  accounts = [await anAccount(), await anAccount()];
});

describe.each([
  ["classes", "class", "Class", scopes.teacherClasses, scopes.teacherClassesSql],
  ["students", "student", "Student", scopes.teacherStudents, scopes.teacherStudentsSql],
  ["games", "game", "Game", scopes.teacherGames, scopes.teacherGamesSql],
  ["sets", "wordSet", "WordSet", scopes.teacherSets, scopes.teacherSetsSql],
  ["words", "word", "Word", scopes.teacherWords, scopes.teacherWordsSql],
  ["pictures", "picture", "Picture", scopes.teacherPictures, scopes.teacherPicturesSql],
])("the scope of %s", (kind, model, table, where, condition) => {
  async function reachedBy(teacher) {
    const from = Prisma.raw(`"${table}"`);
    return {
      prisma: idsOf(await db()[model].findMany({ where: where(teacher) })),
      sql: idsOf(await db().$queryRaw`SELECT id FROM ${from} WHERE ${condition(teacher, table)}`),
      aliased: idsOf(await db().$queryRaw`SELECT id FROM ${from} t WHERE ${condition(teacher, "t")}`),
    };
  }

  it("gives each of two teachers all of their own and no others, in Prisma and in SQL", async () => {
    for (const account of accounts) {
      const own = idsOf(account[kind]);
      expect(own).not.toEqual([]);
      expect(await reachedBy(account.teacher)).toEqual({ prisma: own, sql: own, aliased: own });
    }
  });

  it("gives a new teacher nothing", async () => {
    expect(await reachedBy(await aTeacher())).toEqual({ prisma: [], sql: [], aliased: [] });
  });
});

it("a game that has been read is its teacher's alone", () => {
  const [mine, theirs] = accounts;
  const game = ownerOf(mine.games[0]);
  const classIds = idsOf(mine.classes);
  expect(scopes.ownsGame({ ...mine.teacher, classIds }, game)).toBe(true);
  expect(scopes.ownsGame(theirs.teacher, game)).toBe(false);
  expect(scopes.ownsGame(null, game)).toBe(false);
  expect(scopes.ownsGame(mine.teacher, undefined)).toBe(false);
  expect(scopes.ownsGame(null, undefined)).toBe(false);
});

it.each(["identity", "receipt"])("an account reaches only its own %s", async (model) => {
  for (const { id } of accounts) {
    expect((await db()[model].findMany({ where: ofAccount(id) })).map(accountIdOf)).toEqual([id]);
  }
});

it("a row read without its owner's columns does not hold the teacher's id", async () => {
  const [{ teacher }] = accounts;
  const rows = [
    await db().game.findFirstOrThrow({ where: scopes.teacherGames(teacher), omit: OWNER_COLUMNS }),
    await db().identity.findFirstOrThrow({ where: ofAccount(teacher.id), omit: ACCOUNT_COLUMNS }),
  ];
  expect(JSON.stringify(rows)).not.toContain(teacher.id);
});
