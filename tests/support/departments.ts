import { actorOf } from "@/lib/access/actors";
import { db } from "@/lib/db/client";
import { startDepartment } from "@/lib/departments/department";
import { listInvitations, renewLink } from "@/lib/departments/invitations";
import { joinDepartment } from "@/lib/departments/join";
import { aTeacher } from "./teachers";

/** Brings an actor up to date in place, as their next request would, so that a lesson made for them goes on working. */
export async function refresh(teacher) {
  return Object.assign(teacher, await actorOf(teacher.id));
}

/** Makes the teacher, or a new one, the head of a department. */
export async function aHead(teacher?) {
  const head = teacher ?? (await aTeacher());
  await startDepartment(head, "Languages");
  return refresh(head);
}

/** Has the teacher, or a new one, join by the head's link. */
export async function joined(head, teacher?) {
  const newcomer = teacher ?? (await aTeacher());
  const { token } = (await listInvitations(head)).link ?? (await renewLink(head));
  await joinDepartment(newcomer, token);
  return refresh(newcomer);
}

/** Names each kind of link that leads from a row of these teachers' workspaces into another workspace. */
export async function crossings(...teachers) {
  const ofClass = (id: string) => `(SELECT "workspaceId" FROM "Class" WHERE id = ${id})`;
  const owners = {
    classId: ofClass(`r."classId"`),
    studentId: ofClass(`(SELECT "classId" FROM "Student" WHERE id = r."studentId")`),
    setId: `(SELECT "workspaceId" FROM "WordSet" WHERE id = r."setId")`,
    gameId: `(SELECT "workspaceId" FROM "Game" WHERE id = r."gameId")`,
    wordId: `(SELECT "workspaceId" FROM "Word" WHERE id = r."wordId")`,
    pictureId: `(SELECT "workspaceId" FROM "Picture" WHERE id = r."pictureId")`,
    teacherId: `(SELECT "workspaceId" FROM "Teacher" WHERE id = r."teacherId")`,
    workspaceId: `r."workspaceId"`,
  };
  // The tables come from the database, so a new one is checked too.
  const tables = await db().$queryRaw`
    SELECT table_name::text AS name, array_agg(column_name::text) AS columns FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_name = ANY(${Object.keys(owners)}::text[])
    GROUP BY table_name HAVING count(*) > 1`;
  // A student who has changed class stays linked to their old games, so that erasing them still reaches those.
  const checks = tables
    .filter(({ name }) => name !== "Participant")
    .flatMap(({ name, columns: [first, ...others] }) =>
      others.map(
        (other) => `SELECT '${name}: ${first}, ${other}' AS link FROM "${name}" r
          WHERE ${owners[first]} <> ${owners[other]} AND ARRAY[${owners[first]}, ${owners[other]}] && $1::text[]`,
      ),
    );
  const ids = teachers.map(({ workspaceId }) => workspaceId);
  return (await db().$queryRawUnsafe(checks.join(" UNION "), ids)).map(({ link }) => link);
}
