import { statfsSync } from "node:fs";
import { afterAll, expect, it, vi } from "vitest";
import { listSnapshots, takeSnapshot } from "@/lib/db/backup/snapshots";
import { embeddedAdapter } from "@/lib/db/embedded-adapter";
import { migrate } from "@/lib/db/migrate";
import { scratchFolder } from "../support/databases";
import { emptyPglite } from "../support/empty-pglite";

vi.mock("node:fs", async (original) => ({ ...(await original()), statfsSync: vi.fn() }));

const folder = scratchFolder();
const pglite = await emptyPglite();
await migrate(pglite, [{ name: "1_first", sql: `CREATE TABLE "Note" (text text)` }]);
afterAll(() => pglite.close().finally(folder.remove));

const leaveFree = (bavail: number) => vi.mocked(statfsSync).mockReturnValue({ blocks: 1, bsize: 1, bavail });

it("takes no snapshot that would use up the database's room, and keeps the last one", async () => {
  leaveFree(32e6);
  await takeSnapshot(pglite, folder.path);
  const kept = listSnapshots(folder.path);
  await expect(takeSnapshot(pglite, folder.path)).rejects.toThrow(/disk .* is almost full/);
  expect([kept.length, listSnapshots(folder.path)]).toEqual([1, kept]);
});

it("asks for more room for a large save than for a small one", async () => {
  const adapter = await embeddedAdapter(pglite, folder.path).connect();
  const save = (text: string) =>
    adapter.executeRaw({
      sql: `INSERT INTO "Note" VALUES ($1)`,
      args: [text],
      argTypes: [{ scalarType: "string", arity: "scalar" }],
    });
  leaveFree(40e6);
  await expect(save("x".repeat(4e6))).rejects.toThrow(/40 MB is free, and 48 MB is needed/);
  expect(await save("x")).toBe(1);
});
