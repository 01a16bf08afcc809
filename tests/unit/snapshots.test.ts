import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { snapshotSchedule } from "@/lib/db/backup/schedule";
import { listSnapshots, outdated } from "@/lib/db/backup/snapshots";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { scratchFolder } from "../support/databases";
import { emptyPglite } from "../support/empty-pglite";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const NOON = new Date(2026, 5, 30, 12);
const after = (ms: number) => new Date(NOON.getTime() + ms);

describe("rotation keeps", () => {
  /** The ages that stay, of snapshots of these ages. */
  function kept(ages: number[], upgrades: number[] = []) {
    const snapshots = [...ages, ...upgrades]
      .sort((a, b) => a - b)
      .map((age) => ({ file: String(age), at: after(-age), isBeforeUpgrade: upgrades.includes(age) }));
    const gone = outdated(snapshots, NOON);
    return snapshots.filter((it) => !gone.includes(it)).map(({ file }) => Number(file));
  }
  const lesson = (ago: number) => Array.from({ length: 9 }, (_, index) => ago + index * 10 * MINUTE);

  it("the newest six, and the last of each of seven days of use", () => {
    const days = [0, 1, 2, 5, 6, 7, 8, 9, 12].map((count) => count * DAY);
    expect(kept(days.flatMap(lesson))).toEqual([...lesson(0).slice(0, 6), ...days.slice(1, 7)]);
  });

  it("those from before the last three upgrades", () => {
    const upgrades = [100, 110, 120, 130].map((count) => count * MINUTE);
    expect(kept(lesson(0), upgrades)).toEqual([...lesson(0).slice(0, 6), ...upgrades.slice(0, 3)]);
  });

  it("nothing for more than 30 days", () => {
    expect(kept([0, 29 * DAY, 31 * DAY], [32 * DAY])).toEqual([0, 29 * DAY]);
  });

  it("today's, though the clock was once years ahead", () => {
    expect(kept([...lesson(-999 * DAY), 0, MINUTE])).toEqual(expect.arrayContaining([0, MINUTE]));
  });
});

describe("the schedule", () => {
  const folder = scratchFolder();
  let pglite: PGlite;
  const write = () => pglite.exec(`INSERT INTO "Secret" VALUES (random(), '')`);
  beforeAll(async () => {
    pglite = await emptyPglite();
    await migrate(pglite, readMigrations("prisma/migrations"));
  });
  afterAll(() => pglite.close().finally(folder.remove));

  it("takes one when something has changed, ten minutes or more after the last", async () => {
    const tick = snapshotSchedule(pglite, folder.path);
    await tick(after(0));
    await write();
    for (const minutes of [9, 10, 30]) await tick(after(minutes * MINUTE));
    await write();
    await tick(after(31 * MINUTE));
    expect(listSnapshots(folder.path).map(({ at }) => at)).toEqual(
      [31, 10, 0].map((it) => after(it * MINUTE)),
    );
  });

  it("clears away old and unfinished ones, and no file of the teacher's", async () => {
    const place = join(folder.path, "other", "snapshots");
    mkdirSync(place, { recursive: true });
    for (const name of [
      "2020-01-01T10-00-00.000Z.hatbackup",
      "2026-06-30T09-00-00.000Z.hatbackup.part",
      "mine.hatbackup",
    ])
      writeFileSync(join(place, name), "");
    await snapshotSchedule(pglite, join(place, ".."))(NOON);
    const [taken] = listSnapshots(join(place, ".."));
    expect([taken!.at, readdirSync(place).sort()]).toEqual([NOON, [basename(taken!.file), "mine.hatbackup"]]);
  });

  it("reports a failure once in ten minutes, and tries again", async () => {
    const blocked = join(folder.path, "a file");
    writeFileSync(blocked, "");
    const tick = snapshotSchedule(pglite, blocked);
    await expect(tick(after(0))).rejects.toThrow();
    await tick(after(MINUTE));
    await expect(tick(after(10 * MINUTE))).rejects.toThrow();
  });
});
