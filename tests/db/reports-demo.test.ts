import { expect, it } from "vitest";
import { createGuest } from "@/lib/auth/guests";
import { playAgain } from "@/lib/games/setup/play-again";
import { createDemoGame } from "@/lib/demo/create-demo";
import { isGameOn, listGames } from "@/lib/games/store/games";
import { filterChoices } from "@/lib/reports/choices";
import { gameReport } from "@/lib/reports/game-report";
import { progressReport } from "@/lib/reports/progress-report";
import { studentsReport } from "@/lib/reports/student-report";
import { wordReport } from "@/lib/reports/word-report";

it("gives the demo labelled games that leave each question something to find", async () => {
  const guest = await createGuest();
  const { id, addPast } = await createDemoGame(guest, "en", "Demo class");
  await addPast();
  const [prepared, ...past] = (await listGames(guest)).games;
  expect(prepared).toMatchObject({ id, status: "prepared", title: "Animals" });
  expect(past).toMatchObject(
    Array(10).fill({ status: "finished", title: expect.stringMatching(/\(simulated\)$/) }),
  );
  expect(await isGameOn(guest)).toBe(false);

  const filter = { class: (await filterChoices(guest, {})).classes[0].id };
  expect((await wordReport(guest, filter)).words[0]).toMatchObject({ nobodyGot: true });
  expect(await progressReport(guest, filter)).toMatchObject({
    change: { verdict: "better" },
    sideBySide: { classes: [{ name: "Demo class" }, { name: "Second demo class" }] },
  });
  const { needHelp, silent, heatMap } = await studentsReport(guest, filter, "review");
  expect(needHelp.map(({ name }) => name)).toContain("Elif");
  expect(needHelp.length).toBeLessThanOrEqual(4);
  expect(silent).toMatchObject([{ name: "Lena" }]);
  expect(heatMap.cells.length).toBeGreaterThan(50);

  const [everyone, partners] = [await gameReport(guest, past[1].id), await gameReport(guest, past[2].id)];
  expect(partners).toMatchObject({ countedBy: "hands", turns: 6, boardResult: { goal: expect.anything() } });
  expect(partners.words.some(({ fewGot }) => fewGot)).toBe(true);
  expect(everyone.words.some(({ confusions }) => confusions.length > 0)).toBe(true);
  expect(everyone.students.every(({ answers }) => answers.length > 10)).toBe(true);

  // They are games like any other.
  expect((await gameReport(guest, past[0].id)).turns).toBe(10);
  expect((await playAgain(guest, past[0].id)).id).not.toBe(past[0].id);
});
