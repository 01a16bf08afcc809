import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { actorOf } from "@/lib/access/actors";
import { shareAdapter } from "@/lib/db/adapter";
import { db } from "@/lib/db/client";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { renewLink } from "@/lib/departments/invitations";
import { joinDepartment } from "@/lib/departments/join";
import { leaveDepartment } from "@/lib/departments/leave";
import { aHead } from "../../support/departments";
import { YEAR_TEACHER, schoolYear } from "../school-year";
import { meanMs } from "../timing";

/** On the embedded database. A teacher with a school year joins a department that has every one of their words. */
export async function measure() {
  const pglite = await PGlite.create();
  await migrate(pglite, readMigrations("prisma/migrations"));
  await pglite.exec(schoolYear(100_000));
  await pglite.exec("RESET session_replication_role; ANALYZE");
  shareAdapter(new PrismaPGlite(pglite));
  delete globalThis.classroomHatClient;
  try {
    const head = await aHead();
    const { workspaceId } = head;
    const words = (await db().word.findMany()).map((word) => ({ ...word, id: `${word.id}b`, workspaceId }));
    await db().word.createMany({ data: words });
    const entries = { createMany: { data: words.map(({ id }, position) => ({ wordId: id, position })) } };
    await db().wordSet.create({
      data: { workspaceId, teacherId: head.id, title: "All", language: "de", entries },
    });
    const { token } = await renewLink(head);
    const along = (await db().class.findMany()).map(({ id }) => ({ classId: id, to: null }));
    const teacher = () => actorOf(YEAR_TEACHER.id);
    return {
      joinMs: await meanMs(1, async () => joinDepartment(await teacher(), token)),
      leaveWithClassesMs: await meanMs(1, async () => leaveDepartment(await teacher(), along)),
    };
  } finally {
    shareAdapter(undefined);
    delete globalThis.classroomHatClient;
    await pglite.close();
  }
}
