import { callApi, expect, expectAccessible, signUp, test } from "../support/browser";

test("a teacher pastes a class, and renames, moves, removes and archives @full", async ({ page }) => {
  await signUp(page);
  const other = await callApi(page, "POST", "/api/classes", { name: "8a", students: [] });
  await page.goto("/classes/new");
  await page.getByLabel("Class name").fill("7b");
  await page.getByLabel("Students").fill("Ruiz, Ana\nChen, Bo\nO’Neil, Cy");
  await expect(page.getByRole("heading", { name: "3 students" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Create class" }).click();
  const students = page.getByRole("list", { name: "Students" }).getByRole("listitem");
  await expect(students).toHaveText(["Ana Ruiz", "Bo Chen", "Cy O’Neil"]);
  await expectAccessible(page);

  const change = async (name: string, step: string) => {
    await page.getByRole("button", { name: `Change ${name}` }).click();
    await page.getByRole("menuitem", { name: step }).click();
  };
  await change("Ana Ruiz", "Rename student");
  await page.getByLabel("Student’s name").fill("Ana R.");
  await page.keyboard.press("Enter");
  await change("Bo Chen", "Remove from class");
  await expect(students).toHaveText(["Ana R.", "Cy O’Neil"]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(students).toHaveText(["Ana R.", "Bo Chen", "Cy O’Neil"]);
  await change("Cy O’Neil", "Move to 8a");
  await expect(students).toHaveText(["Ana R.", "Bo Chen"]);

  await page.getByRole("button", { name: "Add or update students" }).click();
  const buffer = Buffer.from("Vorname;Nachname;Note\r\nBo;Chen;2\r\nJörg;Müller;5\r\n", "latin1");
  await page.locator("input[type=file]").setInputFiles({ name: "7b.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("Already in the class: 1")).toBeVisible();
  await expect(page.getByLabel("Not used, row 3")).toBeHidden();
  await page.getByRole("button", { name: "Add 1 student" }).click();
  await expect(students).toHaveText(["Ana R.", "Bo Chen", "Jörg Müller"]);

  await page.getByRole("button", { name: "Archive" }).click();
  await expect(page.getByText("This class is archived.")).toBeVisible();
  await page.goto("/classes");
  await expect(page.getByRole("link", { name: "Play with 7b" })).toBeHidden();
  await page.getByText("1 archived class").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Restore" }).click();
  await expect(page.getByRole("link", { name: "Play with 7b" })).toBeVisible();
  await page.goto(`/classes/${other.body.id}`);
  await expect(students).toHaveText(["Cy O’Neil"]);
});

test("support levels show only when the teacher is not projecting", async ({ page }) => {
  await signUp(page);
  const { body } = await callApi(page, "POST", "/api/classes", { name: "7b", students: ["Ana"] });
  await page.goto(`/classes/${body.id}/support`);
  const show = page.getByRole("button", { name: "Not projecting" });
  await show.click();
  await page.getByLabel("Support level").selectOption("Help");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.getByLabel("Home language").selectOption("Ukrainian");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByLabel("Support level")).toBeHidden();
  await show.click();
  await expect(page.getByLabel("Support level")).toHaveValue("help");
  await expect(page.getByLabel("Home language")).toHaveValue("uk");
});
