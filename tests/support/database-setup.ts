import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { inject } from "vitest";
import { shareAdapter, sharedAdapter } from "@/lib/db/adapter";
import { migrate, readMigrations } from "@/lib/db/migrate";

if (process.env.TEST_DATABASE === "postgres") {
  process.env.DATABASE_URL = inject("databaseUrl");
} else {
  delete process.env.DATABASE_URL;
  if (!sharedAdapter()) {
    const pglite = await PGlite.create();
    await migrate(pglite, readMigrations("prisma/migrations"));
    shareAdapter(new PrismaPGlite(pglite));
  }
}
