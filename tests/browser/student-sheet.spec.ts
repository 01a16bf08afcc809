import { randomUUID } from "node:crypto";
import { presetRules } from "../../lib/engine/presets";
import { Actor } from "../support/access/school";
import { PASSWORD, expect, test } from "../support/browser";
import { snap } from "../support/projector";

/** A game in which the class knows none of 20 phrases. Returns the ids of its students. */
async function missLongPhrases(owner: Actor) {
  await owner.do("POST", "/api/account", {
    name: "Ms Weber",
    email: `${randomUUID()}@school.example`,
    password: PASSWORD,
  });
  const entries = Array.from({ length: 20 }, (_, index) => ({
    term: `Gleis ${index}:${" Wir warten am Wochenende vor dem Hauptbahnhof.".repeat(1 + (index % 2))}`,
    translation: "We wait outside the main station at the weekend.".repeat(1 + (index % 2)),
  }));
  const set = await owner.do("POST", "/api/sets", {
    title: "Reisen",
    language: "de",
    translationLanguage: "en",
    entries,
  });
  const { id: classId } = await owner.do("POST", "/api/classes", { name: "7b", students: ["Ana", "Bo"] });
  const ids = (await owner.do("GET", `/api/privacy/classes/${classId}`)).class.students.map(({ id }) => id);
  const game = await owner.do("POST", "/api/games", {
    setIds: [set.id],
    classId,
    sides: [ids],
    firstStudentId: ids[0],
    hatSize: null,
    preset: "standard",
    screenLocale: "en",
    rules: { ...presetRules("standard", "pairs", 2), passes: null },
  });
  const events = await owner.do("GET", `/api/games/${game.id}/stream?poll`);
  const tableId = JSON.parse(/^event: frame\ndata: (.*)$/m.exec(events)![1]).table.id;
  const send = async (...list: object[]) => {
    const commands = list.map((command) => ({
      id: randomUUID(),
      at: Date.now(),
      command: { turn: 0, ...command },
    }));
    return (await owner.do("POST", `/api/tables/${tableId}/commands`, { hostId: null, commands })).answers[0]
      .refusal;
  };
  await send({ type: "start" });
  const passes = entries.map((_, showing) => ({ type: "pass", showing, isUnknown: true }));
  // The first pass waits for the countdown.
  await expect.poll(() => send(passes[0]), { intervals: [500] }).toBeNull();
  await send(...passes.slice(1), { type: "endTurn" }, { type: "next" });
  return ids;
}

test("a student's sheet with long phrases prints on one page @full", async ({ page, context, app }) => {
  const owner = new Actor(app.loopbackUrl);
  const [, guesser] = await missLongPhrases(owner);
  for (const locale of ["en", "de"]) {
    const cookies = [...owner.cookies, ["hat-locale", locale]];
    await context.addCookies(cookies.map(([name, value]) => ({ name, value, url: app.url })));
    await page.goto(`/reports/students/${guesser}?private`);
    await expect(page.locator("tbody tr")).toHaveCount(20);
    for (const format of ["Letter", "A4"]) {
      const pdf = await page.pdf({
        format,
        margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
      });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${locale} on ${format}`).toHaveLength(1);
    }
  }
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 718, height: 980 });
  await expect(page.locator("tbody tr:visible").nth(2)).toBeVisible();
  await snap(page, "student-sheet-long-phrases", true);
});
