import { expect, it } from "vitest";
import { seatingFault } from "@/lib/engine/new-table";
import { PRESETS, PRESET_FORMATS } from "@/lib/engine/presets";
import { firstDraft, withStyle } from "@/lib/games/setup/game-draft";
import { bellEnding, planOf } from "@/lib/games/setup/game-plan";
import { gameSettingsSchema } from "@/lib/games/store/settings";

const NOW = new Date(2026, 2, 3, 9, 30);
const students = [..."ABCDEFGHIJKLM"].map((id) => ({
  id,
  name: id,
  recentTurns: "KLM".includes(id) ? 0 : 1,
}));
const choices = {
  sets: ["food", "pets"].map((id) => ({ id, title: id, language: "de", wordCount: 20 })),
  classes: ["7a", "7b"].map((id) => ({ id, name: id, students })),
  last: null,
};
const draftFor = (last = null, asked = {}) =>
  firstDraft({ ...choices, last }, { locale: "en", seed: "s", ...asked });
const plan = (change = {}) => planOf({ ...draftFor(), ...change }, choices, NOW);

it("starts from the set or class that the teacher came from, if it is theirs", () => {
  expect(draftFor(null, { setId: "pets", classId: "gone" })).toMatchObject({
    setIds: ["pets"],
    classId: "7a",
  });
});

it("remembers the last game's options, but not its bell or who was absent", () => {
  const chosen = { classId: "7b", preset: "standard", format: "hotSeat", teams: 4, hatSize: 12 };
  const { settings } = plan({ ...chosen, changes: { turnSeconds: 45 }, bell: "09:45", absent: ["A"] });
  // As Postgres returns it, with the keys in another order.
  const salon = Object.fromEntries(Object.entries(settings.rules.salon).reverse());
  const draft = draftFor({ ...settings, rules: { ...settings.rules, salon } });
  expect(draft).toMatchObject({ ...chosen, bell: null, absent: [] });
  expect(draft.changes).toEqual({ turnSeconds: 45, ending: { kind: "time", minutes: 15, bellAt: null } });
});

it("lets a preset or a format give way to the other", () => {
  expect(withStyle(draftFor(), { format: "salon" })).toMatchObject({ preset: "standard", format: "salon" });
  expect(withStyle(draftFor(), { preset: "traditional" })).toMatchObject({ format: "salon" });
  const threeRounds = withStyle(draftFor(), { format: "threeRounds" });
  expect([threeRounds.hatSize, withStyle(threeRounds, { format: "race" }).hatSize]).toEqual([15, null]);
});

it("takes a bell that has passed as tomorrow's", () => {
  expect(bellEnding("10:15", NOW)).toMatchObject({
    minutes: 45,
    bellAt: new Date(2026, 2, 3, 10, 15).getTime(),
  });
  expect(bellEnding("09:00", NOW)).toMatchObject({
    bellAt: new Date(2026, 2, 4, 9, 0).getTime(),
    minutes: 15,
  });
});

it("spreads those with the fewest turns over the teams, and leaves out the absent", () => {
  const { settings, words } = plan({
    format: "race",
    teams: 3,
    absent: ["A"],
    firstStudentId: "A",
    setIds: ["food", "pets"],
  });
  expect(settings.sides.map(([first]) => first).sort()).toEqual([..."KLM"]);
  expect(settings.sides.flat().sort()).toEqual([..."BCDEFGHIJKLM"]);
  expect([settings.firstStudentId, words]).toEqual([null, 40]);
});

it.each(PRESETS)("plans games that the server accepts for each format of %s", (preset) => {
  for (const format of PRESET_FORMATS[preset]) {
    for (const size of [4, 5, 36, 200]) {
      const students = Array.from({ length: size }, (_, i) => ({ id: `s${i}`, name: "", recentTurns: 0 }));
      const classes = [{ id: "7a", name: "7a", students }];
      const { settings } = planOf({ ...draftFor(), preset, format }, { ...choices, classes }, NOW);
      expect(gameSettingsSchema.safeParse(settings).error, `${format} ${size}`).toBeUndefined();
      expect(
        seatingFault(
          settings.rules,
          settings.sides.map(({ length }) => length),
        ),
      ).toBeUndefined();
    }
  }
});
