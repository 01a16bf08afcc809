import { randomBytes } from "node:crypto";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { withServer } from "@/lib/cli/postgres";
import { db } from "@/lib/db/client";
import { connectTo, onServer, scratchDatabase } from "../support/scratch-database";

describe.runIf(process.env.TEST_DATABASE === "postgres")("a server that allows two connections", () => {
  let url: string;

  beforeEach(async () => {
    const [role, scratch] = [`hat_test_${randomBytes(6).toString("hex")}`, await scratchDatabase()];
    await onServer(`CREATE ROLE ${role} LOGIN PASSWORD 'secret' CONNECTION LIMIT 2`);
    url = Object.assign(new URL(scratch.url), { username: role, password: "secret" }).href;
    vi.stubEnv("DATABASE_URL", url);
    vi.stubGlobal("classroomHatClient", undefined);
    const client = db();
    return async () => {
      await client.$disconnect();
      await scratch.drop();
      await onServer(`DROP ROLE ${role}`);
    };
  });
  afterEach(() => void vi.unstubAllEnvs().unstubAllGlobals());

  const slowQuery = (tx) => tx.$queryRaw`SELECT 1 AS one FROM pg_sleep(0.02)`;

  it("answers a class's queries and transactions in turn", async () => {
    const requests = Array.from({ length: 30 }, (_, index) =>
      index % 2 ? slowQuery(db()) : db().$transaction(slowQuery),
    );
    expect(await Promise.all(requests)).toEqual(Array(30).fill([{ one: 1 }]));
  });

  it("answers the app and a command once another instance lets go of both", async () => {
    const others = [await connectTo(url), await connectTo(url)];
    const answers = Promise.all([
      slowQuery(db()),
      withServer(url, undefined, async (server) => (await server.query("SELECT 1 AS one")).rows),
      others[0].exec("SELECT pg_sleep(0.3)").then(() => Promise.all(others.map((it) => it.close()))),
    ]);
    expect((await answers).slice(0, 2)).toEqual([[{ one: 1 }], [{ one: 1 }]]);
  });
});
