import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { launch } from "../support/app-server";
import { scratchFolder } from "../support/databases";
import { freePort } from "../support/free-port.mjs";
import { test as base } from "../support/server-errors";
import { unpackReleasedFolder } from "./support/released-folder";
import { addClass, classesOf, command, signedUp, succeeds } from "./support/school";

const [LITTLE, PLENTY] = [9e6, 1e10];
const ALMOST_FULL = /The disk that holds .* is almost full: 9 MB is free, and 3\d MB is needed\./;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async disk({}, use) {
    const { path, remove } = scratchFolder();
    const settings = {
      PORT: String(await freePort()),
      HAT_DATA_DIR: join(path, "data"),
      SMALL_DISK: join(path, "free"),
      NODE_OPTIONS: `--import=${pathToFileURL(resolve("tests/faults/support/small-disk.mjs"))}`,
    };
    mkdirSync(settings.HAT_DATA_DIR);
    const servers = [];
    await use({
      path,
      settings,
      set: (free: number | "fails") => writeFileSync(settings.SMALL_DISK, String(free)),
      async start() {
        servers.push(launch(settings));
        await servers.at(-1).ready();
        return servers.at(-1);
      },
    });
    for (const server of servers) await server.stop("SIGKILL");
    remove();
  },
});

test("a first start or a restore with too little room says so, and leaves no half of a database", async ({
  disk,
}) => {
  disk.set(50e6);
  for (const args of [["migrate"], ["restore", "tests/stored-data/0.1.0.hatbackup"]]) {
    const { code, output } = await command(disk.settings, ...args);
    expect(output).toMatch(/^.*almost full: 50 MB is free, and 77 MB is needed\..*\n$/);
    expect(code).toBe(1);
  }
  expect(readdirSync(disk.settings.HAT_DATA_DIR)).toEqual(["lock"]);
});

test("a disk that fills is named at each step, and nothing saved is lost @full", async ({
  disk,
  serverErrors,
}) => {
  serverErrors.allow(/DiskFull/);
  const { HAT_DATA_DIR, PORT } = disk.settings;
  // It opens sooner than a new database is made.
  unpackReleasedFolder(HAT_DATA_DIR);
  disk.set(PLENTY);
  let server = await disk.start();
  const { teacher } = await signedUp(`http://127.0.0.1:${PORT}`);
  const save = (name: string) => teacher.fetch("POST", "/api/classes", { name, students: ["Ana"] });
  await addClass(teacher, "Class-Before");

  await test.step("a save is refused, pages still open, and saving resumes with no restart", async () => {
    disk.set(LITTLE);
    const refused = await save("Class-Refused");
    expect([refused.status, (await refused.json()).error]).toEqual([
      507,
      { code: "problems:diskFull", message: expect.stringContaining("disk is almost full") },
    ]);
    await expect.poll(server.output).toMatch(ALMOST_FULL);
    expect(await classesOf(teacher)).toEqual(["Class-Before"]);
    disk.set(PLENTY);
    await addClass(teacher, "Class-Later");
  });

  await test.step("SIGTERM stops it, the next start names the disk, and a backup is still possible", async () => {
    disk.set(LITTLE);
    expect((await server.stop("SIGTERM")).code).toBe(0);
    const { code, output } = await command(disk.settings, "start");
    expect([code, output]).toEqual([1, expect.stringMatching(ALMOST_FULL)]);
    expect(output).not.toMatch(/restore|\n./);
    await succeeds(disk.settings, "backup", join(disk.path, "kept.hatbackup"));
    expect(existsSync(join(HAT_DATA_DIR, "outgoing"))).toBe(false);
  });

  await test.step("a disk that fills in mid-write stops the app, which acknowledges nothing", async () => {
    disk.set(PLENTY);
    server = await disk.start();
    disk.set("fails");
    await expect(save("Class-Lost")).rejects.toThrow("fetch failed");
    const { code, output } = await server.exited;
    expect([code, output]).toEqual([
      1,
      expect.stringMatching(/had to stop: .*The disk that holds .* is full/),
    ]);
  });

  disk.set(PLENTY);
  await disk.start();
  expect(await classesOf(teacher)).toEqual(["Class-Before", "Class-Later"]);
});
