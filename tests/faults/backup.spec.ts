import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PASSWORD, expect, test } from "../support/browser";
import { contentsOf, scratchFolder } from "../support/databases";
import { scratchDatabase } from "../support/scratch-database";
import { busyHosts } from "./support/busy-hosts";
import { Caller } from "./support/caller";
import { addClass, classesOf, command, signedUp, succeeds } from "./support/school";
import { inDatabase } from "./support/stored";

const BOTH = { tag: "@both-databases" };
const lastLine = (output: string) => output.trimEnd().split("\n").at(-1)!;

let folder: ReturnType<typeof scratchFolder>;
test.beforeEach(() => void (folder = scratchFolder()));
test.afterEach(() => folder.remove());

test(
  "a backup made during play is restored, and what it replaces is kept @full",
  BOTH,
  async ({ app, database }) => {
    const { teacher } = await signedUp(app.loopbackUrl);
    await addClass(teacher, "Class-before");
    const load = await busyHosts(app.loopbackUrl, 2);
    await load.progress(5);
    const file = lastLine(await succeeds(app.settings, "backup", folder.path).finally(load.stop));
    await addClass(teacher, "Class-after");
    if (database === "pglite") {
      const refusal = await command(app.settings, "restore", file);
      expect(refusal).toEqual({ code: 1, output: expect.stringMatching(/is running .* Stop it/) });
    }

    await app.kill();
    const replaced = await inDatabase(app.settings, contentsOf);
    const [, kept] = /is kept in (.*)/.exec(await succeeds(app.settings, "restore", file))!;
    const { Table, Command } = await inDatabase(app.settings, contentsOf);
    for (const { tableId } of load.hosts) {
      const { version } = JSON.parse(Table.find((row) => row.includes(tableId)));
      expect(version).toBeGreaterThanOrEqual(5);
      expect(Command.filter((row) => row.includes(tableId))).toHaveLength(version);
    }
    await app.start();
    expect(await classesOf(teacher)).toEqual(["Class-before"]);

    // The kept file is a backup too, and goes into the other kind of database where there is one.
    const scratch =
      database === "pglite" && process.env.TEST_DATABASE_URL ? await scratchDatabase() : undefined;
    const other = { HAT_DATA_DIR: folder.path, DATABASE_URL: scratch?.url ?? "" };
    await succeeds(other, "restore", kept!);
    expect(await inDatabase(other, contentsOf)).toEqual(replaced);
    await scratch?.drop();
  },
);

test("reset-password works while the app runs and while it does not @full", BOTH, async ({ app }) => {
  const { teacher, email } = await signedUp(app.loopbackUrl);
  const signIn = async (password: string) =>
    (await new Caller(app.loopbackUrl).fetch("POST", "/api/session", { email, password })).ok;
  const first = lastLine(await succeeds(app.settings, "reset-password", email.toUpperCase()));
  expect([await signIn(PASSWORD), await signIn(first)]).toEqual([false, true]);
  await expect(addClass(teacher, "7b")).rejects.toThrow("401");
  expect(await command(app.settings, "reset-password", "nobody@school.example")).toEqual({
    code: 1,
    output: "No password was changed: no account has the address nobody@school.example.\n",
  });
  await app.kill();
  const second = lastLine(await succeeds(app.settings, "reset-password", email));
  await app.start();
  // This time the command is the first to use the app's database.
  await command(app.settings, "reset-password", "nobody@school.example");
  expect([await signIn(first), await signIn(second)]).toEqual([false, true]);
  const load = await busyHosts(app.loopbackUrl, 1);
  await load.progress(3).finally(load.stop);
  expect(app.output()).not.toContain("Error");
});

test("the running app does no errand for someone who cannot read its folder", async ({ app }) => {
  const [claim] = readdirSync(join(app.settings.HAT_DATA_DIR!, "lock"));
  const response = await fetch(`http://127.0.0.1:${claim!.split("-")[1]}`, {
    method: "POST",
    body: '{"task":"backup"}',
  });
  expect([response.ok, await response.text()]).toEqual([false, "wrong key"]);
});

test("a command that cannot work says why, and changes nothing @full", async () => {
  const notes = readFileSync("README.md");
  const cases: [string[], RegExp][] = [
    [["backup", folder.path], /^There is no database in /],
    [["backup", "README.md"], /README\.md exists already/],
    [["backup", join(folder.path, "usb", "hat")], /^There is no folder .*usb\./],
    [["backup", "--all"], /takes no "--all"/],
    [["restore"], /^There are no snapshots/],
    [["restore", "latest"], /^There is no snapshot to restore/],
    [["restore", "lost"], /^There is no file "lost"/],
    [["restore", "README.md"], /^Cannot restore "README.md": it is not a backup of Classroom Hat\.\n$/],
    [["restore", "docs"], /^Cannot restore "docs": .*directory/],
    [["reset-password"], /^Name the teacher's e-mail address/],
  ];
  for (const [args, reason] of cases)
    expect(await command({ HAT_DATA_DIR: folder.path }, ...args)).toEqual({
      code: 1,
      output: expect.stringMatching(reason),
    });
  expect([readdirSync(folder.path), readFileSync("README.md")]).toEqual([[], notes]);
});
