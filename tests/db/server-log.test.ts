import { inspect } from "node:util";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { db } from "@/lib/db/client";
import { logError } from "@/lib/log";
import { watchGame } from "@/lib/games/live/watcher";
import { aGame } from "../support/games";
import { aTeacher } from "../support/teachers";

const logged = () => inspect(vi.mocked(console.error).mock.calls, { depth: null, maxStringLength: null });

beforeEach(() => void vi.mocked(console.error).mockImplementation(() => {}));
afterEach(() => void vi.mocked(console.error).mockReset());

it.each([
  ["Postgres refuses a value", () => db().$queryRaw`SELECT ${"Zelda"}::text::int`, /22P02/],
  [
    "Prisma refuses a query",
    () => db().student.create({ data: { name: "Zelda" } }),
    /PrismaClientValidationError/,
  ],
  [
    "a key is taken",
    async () => {
      const { id, workspaceId } = await aTeacher();
      const data = { id: `Zelda-${id}`, workspaceId, name: "Zelda" };
      await db().teacher.createMany({ data: [data, data] });
    },
    /P2002.*23505/,
  ],
])("logs the kind of fault and no name when %s", async (_, work, kind) => {
  await work().catch((error) => logError("A query failed", error));
  expect(logged()).toMatch(kind);
  expect(logged()).not.toContain("Zelda");
});

it.each([
  ["table", (gameId) => db().table.updateMany({ where: { gameId }, data: { state: { stateFormat: 99 } } })],
  ["game", (id) => db().game.update({ where: { id }, data: { settings: { format: "Zelda" } } })],
])("logs a watched %s that cannot be read", async (what, spoil) => {
  const { gameId } = (await aGame()).game.table;
  await spoil(gameId);
  const onChange = vi.fn();
  onTestFinished(watchGame(gameId, { onChange }));
  await expect.poll(logged, { timeout: 20_000 }).toContain(`A watched ${what} could not be read`);
  expect(logged()).not.toContain("Zelda");
  await db().game.delete({ where: { id: gameId } });
  await expect.poll(() => onChange.mock.lastCall, { timeout: 20_000 }).toEqual([null]);
});
