import { randomUUID } from "node:crypto";
import { accountIdOf } from "@/lib/access/account-rows";
import { madeBy, moveToSql, workspaceRowsSql } from "@/lib/access/membership";
import { inWorkspaceOf, type InWorkspace } from "@/lib/access/owner";
import { authoredSets } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { pairsSql, type Replacement } from "./references";

function homeworkIn(workspace: InWorkspace): Prisma.AssignmentWhereInput {
  return { withdrawnAt: null, class: inWorkspaceOf(workspace) };
}

/** Homework that the workspace's students began in an earlier class. Review drops a word that no set or game holds. */
function broughtInto(workspace: InWorkspace): Prisma.WordSetWhereInput {
  const student = { class: inWorkspaceOf(workspace) };
  return {
    assignments: { some: { withdrawnAt: null, class: { formerPlaces: { some: { student } } } } },
    entries: { some: { word: { cards: { some: { student } } } } },
  };
}

/** A teacher in the workspace whose class has the set as homework, or else has a student who had it. */
async function heirOf(tx: Transaction, workspace: InWorkspace, setId: string): Promise<string | null> {
  const hasIt = { assignments: { some: { setId, withdrawnAt: null } } };
  for (const taught of [hasIt, { students: { some: { formerPlaces: { some: { class: hasIt } } } } }]) {
    const heir = await tx.classTeacher.findFirst({
      where: { class: { ...inWorkspaceOf(workspace), ...taught } },
    });
    if (heir) return accountIdOf(heir);
  }
  return null;
}

/** Copies sets to the leaver, and points the homework and games that went with them to the copies. */
async function copySets(
  tx: Transaction,
  leaver: Teacher,
  home: InWorkspace,
  copies: Replacement[],
): Promise<void> {
  const own = { ...inWorkspaceOf(home), ...madeBy(leaver.id), isShared: false, shareToken: null };
  await tx.$executeRaw`
    INSERT INTO "WordSet"
    SELECT copy.* FROM ${pairsSql(copies)} JOIN "WordSet" s ON s.id = old,
      jsonb_populate_record(s, ${JSON.stringify(own)}::text::jsonb || jsonb_build_object('id', new)) copy`;
  await tx.$executeRaw`
    INSERT INTO "Entry"
    SELECT copy.* FROM ${pairsSql(copies)} JOIN "Entry" e ON e."setId" = old,
      jsonb_populate_record(e, jsonb_build_object('id', gen_random_uuid(), 'setId', new)) copy`;
  await tx.$executeRaw`
    UPDATE "Assignment" a SET "setId" = new FROM ${pairsSql(copies)}, "Class" c
    WHERE a."setId" = old AND c.id = a."classId" AND ${workspaceRowsSql(home, "c")}`;
  const copyOf = JSON.stringify(Object.fromEntries(copies.map((it) => [it.old, it.new])));
  await tx.$executeRaw`
    UPDATE "Game" SET settings = jsonb_set(settings, '{setIds}', to_jsonb(array(
      SELECT coalesce(${copyOf}::text::jsonb ->> set_id, set_id)
      FROM jsonb_array_elements_text(settings -> 'setIds') set_id)))
    WHERE ${workspaceRowsSql(home, "Game")} AND settings -> 'setIds' ?| ${copies.map(({ old }) => old)}::text[]`;
}

/**
 * Gives a leaver their own sets, and the homework of the classes that have gone with them. A set that is shared, or is
 * homework of students who stay, also stays, and the leaver gets a copy. The entries still point to the department's
 * words and pictures afterwards.
 */
export async function takeSets(tx: Transaction, leaver: Teacher, home: InWorkspace): Promise<void> {
  const staying = await tx.wordSet.findMany({
    where: {
      AND: [
        authoredSets(leaver),
        { OR: [{ isShared: true }, { assignments: { some: homeworkIn(leaver) } }, broughtInto(leaver)] },
      ],
    },
  });
  const moving = await tx.wordSet.findMany({
    where: { ...authoredSets(leaver), id: { notIn: staying.map(({ id }) => id) } },
    select: { id: true },
  });
  await tx.$executeRaw`
    UPDATE "WordSet" SET ${moveToSql(home)} WHERE id = ANY(${moving.map(({ id }) => id)}::text[])`;
  const homework = await tx.wordSet.findMany({
    where: {
      ...inWorkspaceOf(leaver),
      OR: [{ assignments: { some: homeworkIn(home) } }, { isShared: true, ...broughtInto(home) }],
    },
    select: { id: true },
  });
  // A private set would be out of everyone's reach with no author, so it goes to a teacher of its students.
  const heirs = new Map<string, string | null>();
  for (const { id, isShared } of staying) heirs.set(id, isShared ? null : await heirOf(tx, leaver, id));
  const copyOf = new Map([...staying, ...homework].map(({ id }) => [id, randomUUID()]));
  await copySets(
    tx,
    leaver,
    home,
    [...copyOf].map(([old, copy]) => ({ old, new: copy })),
  );

  for (const { id, shareToken, updatedAt } of staying) {
    await tx.wordSet.update({
      where: { id },
      data: { ...madeBy(heirs.get(id) ?? null), shareToken: null, updatedAt },
    });
    if (shareToken)
      await tx.wordSet.update({ where: { id: copyOf.get(id) }, data: { shareToken, updatedAt } });
  }
  // Only withdrawn homework can still tie a class of one workspace to a set of the other.
  await tx.assignment.deleteMany({
    where: {
      OR: [
        { class: inWorkspaceOf(home), set: inWorkspaceOf(leaver) },
        { class: inWorkspaceOf(leaver), set: inWorkspaceOf(home) },
      ],
    },
  });
}
