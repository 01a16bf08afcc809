import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, expectAccessible, test } from "../support/browser";
import { button, heading, snap } from "../support/projector";

test.use({ timezoneId: "Pacific/Auckland" });

test("a visitor reads the demo's reports, exports them and plays the hardest words @full", async ({
  page,
  app,
}) => {
  const link = (name: string | RegExp) => page.getByRole("link", { name });
  const rows = (name: string | RegExp) => page.getByRole("region", { name }).locator("tbody tr");
  const look = async (name: string) => {
    await expectAccessible(page);
    await snap(page, `reports-${name}`, true);
  };
  await page.goto("/");
  await button(page, "Play a demo game").click();
  await expect(button(page, "Teacher")).toBeVisible();
  await page.goto("/games");
  await expect(page.getByText("Animals (simulated)").first()).toBeVisible();
  await link("See three weeks of simulated reports").click();

  await test.step("what to reteach", async () => {
    await expect(page.getByText("earlier games and review are simulated")).toBeVisible();
    await expect(heading(page, /^Nobody got/)).toBeVisible();
    await expect(rows("Words, hardest first").first()).toContainText("Never guessed");
    await expect(page.getByLabel("Class").locator(":checked")).toHaveText("Demo class");
    await expect(button(page, "Play these words with Demo class")).toBeVisible();
    await look("reteach");
    await page.getByLabel("Class").selectOption({ label: "All" });
    await expect(page.getByRole("button", { name: "Play these words", exact: true })).toBeVisible();
    await page.getByLabel("Mode").selectOption("Act");
    await expect(heading(page, "Nothing matches these filters")).toBeVisible();
    await button(page, "Clear the filters").click();
    await expect(page).toHaveURL(/\?class=all$/);
    await page.getByLabel("Class").selectOption({ label: "Demo class" });
    await button(page, "Last 7 days").click();
    await expect(page).toHaveURL(/class=.*from=.*zone=Pacific%2FAuckland/);
    await page.getByLabel("From").fill("");
    await expect(page).not.toHaveURL(/from=/);
  });

  await test.step("whether it is getting better", async () => {
    await link("Is it getting better?").click();
    await expect(heading(page, /^Yes:/)).toBeVisible();
    await expect(rows(/side by side/)).toHaveText([/^Demo class/, /^Second demo class/]);
    await page.getByText("Show as a table").click();
    await expect(rows(/Game by game/)).toHaveCount(8);
    await look("progress");
    await link("What do I reteach").click();
    await link(/^goat$/).click();
    await expect(heading(page, /^goat · /)).toBeVisible();
    await snap(page, "reports-word", true);
    await button(page, "Word: goat Remove this filter").click();
    await expect(heading(page, "Topic by topic")).toBeVisible();
  });

  await test.step("who needs help", async () => {
    await link(/^Who needs help/).click();
    await expect(heading(page, "Not projecting?")).toBeVisible();
    expect(await page.content()).not.toContain("Elif");
    await link("The class cannot see this").click();
    await expect(page.getByRole("region", { name: /need help/ })).toContainText(
      /Elif.*Not yet spoken in a game.*Lena/,
    );
    await look("students");
    await link("Own review").click();
    await expect(rows(/Own review/).first()).toContainText(/Amara\d+\/\d+/);
    await link("Elif").first().click();
    await expect(heading(page, "Words to practise")).toBeVisible();
    await look("student");
    await page.emulateMedia({ media: "print" });
    await expect(button(page, "Print")).toBeHidden();
    await snap(page, "reports-student-print", true);
    await page.emulateMedia({ media: null });
    const pdf = await page.pdf({ format: "Letter", margin: { top: "1cm", bottom: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    await link("The whole class").click();
  });

  await test.step("exports", async () => {
    const save = async (name: string) => {
      await button(page, "Export").click();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("menuitem", { name }).click(),
      ]);
      await expect(button(page, "Export")).toHaveAttribute("aria-busy", "false");
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    };
    const csv = await save("Every attempt");
    expect(csv.name).toBe("Word report - Demo class - Every attempt.csv");
    expect(csv.bytes.toString()).toMatch(
      /^\ufeffDate \(Pacific\/Auckland\),Class,.*\r\n.*,Demo class,Animals \(simulated\),Pairs,/,
    );
    const workbook = unzipSync((await save("Everything")).bytes);
    expect(strFromU8(workbook["xl/workbook.xml"]).match(/<sheet /g)).toHaveLength(7);
  });

  await test.step("the games in which the whole class tried each word", async () => {
    await page.goto("/reports/progress");
    const addressOf = (format: string) =>
      page.locator("tr", { hasText: format }).locator("a").getAttribute("href");
    const [partners, everyone] = [await addressOf("Partners"), await addressOf("Everyone guesses")];
    await page.goto(`${partners}?private`);
    await expect(page.getByRole("region", { name: "Result" })).toContainText(/target of \d+self-reported/);
    await expect(rows("Words, hardest first").first()).toContainText(/\d of 5 pairs/);
    await expect(page.getByRole("listitem").filter({ hasText: "Amara" })).toHaveText("Amara 3 min 0 s");
    await look("partners");
    await page.goto(`${everyone}?private`);
    await expect(rows("Words that get mixed up").first()).toBeVisible();
    await expect(page.getByRole("article", { name: "Amara" })).toContainText("picked from choices");
    await look("everyone");
  });

  await test.step("fits a phone, and reads from right to left", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.context().addCookies([{ name: "hat-locale", value: "ar", url: app.url }]);
    for (const path of ["", "/progress", "/students"]) {
      await page.goto(`/reports${path}?private`);
      await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await snap(page, `reports-phone-ar${path.replace("/", "-")}`);
    }
    await page.locator("fieldset [aria-expanded]").click();
    await expect(page.locator("input[type=date]").first()).toBeVisible();
    await page.context().clearCookies({ name: "hat-locale" });
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  await test.step("one click makes a set, or starts a game", async () => {
    await page.goto("/reports?from=yesterday&set=gone");
    await expect(page.getByText("It has been left out.")).toBeVisible();
    await button(page, "Make a set of them").click();
    await expect(heading(page, /^Hardest words, /)).toBeVisible();
    await page.goBack();
    await button(page, "Play these words with Demo class").click();
    await expect(button(page, "Teacher")).toBeVisible();
    await page.goto("/reports?class=all&private");
    await button(page, "Play these words").click();
    await expect(page).toHaveURL(/\/games\/new\?set=/);
    await page.goto("/sets");
    await expect(link(/^Hardest words, Demo class/)).toHaveCount(1);
  });

  await test.step("goes on to a student's dashboard", async () => {
    await page.getByRole("link", { name: "Reports", exact: true }).click();
    await button(page, "See a student’s dashboard").click();
    await expect(heading(page, /Amara/)).toBeVisible();
  });
});
