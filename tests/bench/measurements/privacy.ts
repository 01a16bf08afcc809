import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { shareAdapter } from "@/lib/db/adapter";
import { db } from "@/lib/db/client";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { eraseAccount, eraseClass, eraseStudent } from "@/lib/privacy/erase";
import { exportClass } from "@/lib/privacy/export";
import { jsonStream } from "@/lib/privacy/json-stream";
import { YEAR_CLASS, YEAR_TEACHER as teacher, schoolYear } from "../school-year";
import { meanMs } from "../timing";

/** On the embedded database with a school year stored. Each can be done only once. */
export async function measure() {
  const pglite = await PGlite.create();
  await migrate(pglite, readMigrations("prisma/migrations"));
  await pglite.exec(schoolYear(100_000));
  await pglite.exec("RESET session_replication_role; ANALYZE");
  shareAdapter(new PrismaPGlite(pglite));
  delete globalThis.classroomHatClient;
  try {
    const { id } = await db().student.findFirstOrThrow({ where: { classId: YEAR_CLASS } });
    let bytes = 0;
    const download = async () => {
      for await (const piece of jsonStream((await exportClass(teacher, YEAR_CLASS)).data))
        bytes += piece.length;
    };
    return {
      exportClassMs: await meanMs(1, download),
      exportClassMB: bytes / 1e6,
      eraseStudentMs: await meanMs(1, () => eraseStudent(teacher, id)),
      eraseClassMs: await meanMs(1, () => eraseClass(teacher, YEAR_CLASS)),
      eraseAccountMs: await meanMs(1, () => eraseAccount(teacher)),
    };
  } finally {
    shareAdapter(undefined);
    delete globalThis.classroomHatClient;
    await pglite.close();
  }
}
