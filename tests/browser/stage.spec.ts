import { presetRules } from "@/lib/engine/presets";
import { expect, test } from "../support/browser";
import { button, nextTurn, press, scores, startTurn } from "../support/projector";
import { CLASS, stageGame } from "../support/staged-game";

test.use({ reducedMotion: "no-preference", hasTouch: true });

test("the stage rests its controls, marks an overtake, reveals the podium and remembers its theme @full", async ({
  page,
}) => {
  const rules = presetRules("standard", "hotSeat", 6);
  const { classId } = await stageGame(page, { rules, students: CLASS.slice(0, 6), sides: 3 });
  await startTurn(page);

  await test.step("a touch on a faded control only shows it", async () => {
    await expect(button(page, "Pause")).toHaveCSS("opacity", "0");
    await expect(button(page, /^Pass/)).toHaveCSS("opacity", "1");
    await button(page, "Pause").tap();
    await expect(button(page, "Pause")).toHaveCSS("opacity", "1");
  });

  await press(page, "ArrowRight", "Space", "e");
  await nextTurn(page);
  await startTurn(page);
  await press(page, "ArrowRight", "ArrowRight");
  await expect(page.getByText("New leader!").locator("..")).toContainText("Fish");
  await expect(scores(page)).toHaveText(["Cats1", "Fish2", "Turtles0"]);

  await press(page, "m");
  await button(page, "Look of the game").click();
  await page.getByRole("radio", { name: /^Calm/ }).check();
  await expect(page.locator("[data-projector]")).toHaveAttribute("data-stage", "calm");

  await test.step("second place shows before first, and a team with no points has no step", async () => {
    await button(page, "End the game").click();
    await page.waitForFunction(() => document.querySelectorAll(".podium-winners").length === 1);
    const steps = page.locator("[data-place]");
    const [second, first] = await steps.allTextContents();
    await page.keyboard.press("Space");
    expect([second, first]).toEqual([expect.stringMatching(/^CatsAmara and Dev/), "Place 1"]);
    await expect(steps).toHaveText([/Place 2/, /^FishBen and Elif.*2 points$/]);
  });

  await expect(button(page, "Play again")).toBeEnabled();
  await page.goto(`/classes/${classId}`);
  await expect(page.getByRole("radio", { name: /^Calm/ })).toBeChecked();
});
