import { callApi, expect, expectAccessible } from "../support/browser";
import { joinCode, test } from "../support/phones";
import { button, choose, prepareLesson, snap } from "../support/projector";
import { connectTo, onServer } from "../support/scratch-database";
import { DATABASE_AWAY } from "../support/server-errors";

test.skip(({ database }) => database !== "postgres", "The embedded database cannot go away");

test("with the database away, forms, links and pages say so and can be tried again @full", async ({
  page,
  phone,
  app,
  serverErrors,
}) => {
  serverErrors.allow(DATABASE_AWAY);
  await prepareLesson(page, ["Zelda", "Bo", "Cem", "Dua"]);
  await choose(page, "Phones or tablets", "Pairs");
  await button(page, "Start the game").click();
  const code = await joinCode(page);
  const student = await phone();
  await student.goto(`/join/${code}`);

  const name = new URL(app.settings.DATABASE_URL!).pathname.slice(1);
  await onServer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  try {
    await onServer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`);
    await button(student, /^Zelda/).click();
    await expect(student.getByText("The server could not do that just now")).toBeVisible();
    await expectAccessible(student);
    await snap(student, "phone-database-away");
    // A page that fails is also reported in the browser's console, which the other contexts must keep clean.
    const other = await page
      .context()
      .browser()!
      .newPage({ storageState: await page.context().storageState() });
    for (const path of ["/host/token", "/api/reports/export?csv=attempts", `/join/${code}`, "/games"]) {
      await other.goto(app.url + path);
      await expect(other.getByRole("heading", { name: "This page did not load" }), path).toBeVisible();
      await expect(other.getByText("Try again", { exact: true })).toBeVisible();
    }
    await other.close();
  } finally {
    await onServer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  }
  await button(student, "Try again").click();
  await student.waitForURL(/\/play\//);
  await expect(student.getByText("Zelda").first()).toBeVisible();

  expect(app.output()).toContain("A page or a background task failed");
  expect(app.output()).toContain("The watched games could not be checked");
  expect(app.output()).not.toMatch(new RegExp(`Zelda|${code}`));
});

test("a server error that a test does not allow fails it", async ({ page, app }) => {
  await page.goto("/");
  const database = await connectTo(app.settings.DATABASE_URL!);
  await database.exec(`ALTER TABLE "Teacher" RENAME TO "Gone"`);
  await callApi(page, "POST", "/api/session", { email: "a@school.example", password: "any" });
  await database.exec(`ALTER TABLE "Gone" RENAME TO "Teacher"`).finally(database.close);
  await expect.poll(app.output).toContain("42P01");
  // Only what happens from here on, which is the check of the server's log, may fail.
  test.fail();
});
