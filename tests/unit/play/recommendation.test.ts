import { describe, expect, it } from "vitest";
import { busyness, estimate } from "@/lib/engine/estimate";
import { planFault } from "@/lib/games/seats/seating-plan";
import { SET_UPS, firstDraft, withSetUp, withStyle } from "@/lib/games/setup/game-draft";
import { planOf } from "@/lib/games/setup/game-plan";
import { hasOwnDevices, lackFor, recommend, withRoom } from "@/lib/games/setup/recommendation";
import { gameSettingsSchema } from "@/lib/games/store/settings";

/** The start page for a class of this size, changed as a teacher changes it. */
function startPage(size = 30, last = null) {
  const students = Array.from({ length: size }, (_, i) => ({ id: `s${i}`, recentTurns: 0 }));
  const choices = { sets: [{ id: "pets", wordCount: 40 }], classes: [{ id: "7a", students }], last };
  const planFor = (draft) => planOf(draft, choices, new Date());
  const page = {
    draft: firstDraft(choices, { locale: "en", seed: "s" }),
    plan: () => planFor(page.draft),
    set: (part) => Object.assign(page, { draft: { ...page.draft, ...part } }),
    room: (part) => page.set(withRoom(page.draft, part, planFor)),
    setUp: (setUp) => page.room(withSetUp(page.draft, setUp)),
    minutes: (minutes) => page.room({ changes: { ending: { kind: "time", minutes, bellAt: null } } }),
    choose: (format) => page.set(withStyle(page.draft, { format })),
    busy: () => busyness(page.plan().settings.rules, page.plan().sizes, hasOwnDevices(page.draft)),
  };
  return page;
}

describe("the recommended game", () => {
  it.each([
    ["projector", false, 30, 10, "partners"],
    ["devices", false, 30, 10, "everyone"],
    ["devices", false, 30, 5, "partners"],
    ["devices", false, 3, 10, "partners"],
    ["devices", false, 1, 5, "everyone"],
    ["devices", true, 30, 10, "partners"],
    ["tables", false, 30, 10, "everyone"],
    ["tables", true, 30, 10, "salon"],
  ])(
    "with %s (shared: %s), %i students and %i minutes is %s",
    (setUp, sharesDevices, size, minutes, format) => {
      const { rules } = startPage(size).minutes(minutes).setUp(setUp).room({ sharesDevices }).plan().settings;
      expect(rules).toMatchObject({ format, ending: { minutes } });
    },
  );

  it("can be played in every room, and keeps every student busy", () => {
    for (const size of [2, 3, 4, 5, 13, 30, 36, 200]) {
      for (const room of SET_UPS.flatMap((setUp) => [true, false].map((shares) => ({ setUp, shares })))) {
        for (const classId of ["7a", null]) {
          const page = startPage(size).room({ classId, headcount: size }).setUp(room.setUp);
          const { settings, sizes } = page.room({ sharesDevices: room.shares }).plan();
          const name = JSON.stringify({ size, room, classId });
          expect(recommend(page.draft, page.plan()).format, name).toBe(settings.rules.format);
          expect(gameSettingsSchema.safeParse(settings).error, name).toBeUndefined();
          expect([planFault(settings, sizes), lackFor(page.draft, page.draft.format)], name).toEqual([
            undefined,
            undefined,
          ]);
          expect(page.busy().share, name).toBe(1);
        }
      }
    }
  });

  it("does not replace the teacher's own choice, unless that cannot be played", () => {
    expect(startPage().choose("pairs").setUp("tables").draft.format).toBe("pairs");
    expect(startPage().choose("hotSeat").setUp("tables").draft.format).toBe("everyone");
    expect(startPage().choose("pairs").room({ classId: null }).draft.format).toBe("partners");
    expect(startPage().minutes(5).choose("everyone").setUp("projector").draft.format).toBe("partners");
  });
});

it("leaves the devices as they were for a teacher who only looks through the games", () => {
  expect(startPage().choose("everyone").plan().settings.usesDevices).toBe(true);
  expect(startPage().choose("everyone").choose("race").plan().settings.usesDevices).toBe(false);
  const atTables = startPage().setUp("tables").choose("race");
  expect(atTables.plan().settings.tableSize).toBeNull();
  expect(atTables.choose("hotSeat").choose("salon").plan().settings.tableSize).toBe(5);
});

it("counts who is busy from the sides and tables that are dealt", () => {
  expect(startPage().choose("hotSeat").busy()).toEqual({ share: 6 / 30, others: "steal" });
  expect(startPage().choose("pairs").busy()).toEqual({ share: 2 / 30, others: null });
  expect(startPage().choose("pairs").setUp("tables").busy()).toEqual({
    share: 12 / 30,
    others: "guessSilently",
  });
});

describe("Partners", () => {
  const sizesOf = (page) => page.plan().sizes[0];

  it("is for the whole class at first, and its teams hold one trio at most", () => {
    expect(sizesOf(startPage(31))).toEqual([31]);
    expect(sizesOf(startPage(30).set({ isOneTeam: false }))).toEqual([16, 14]);
    expect(sizesOf(startPage(31).set({ isOneTeam: false, teams: 4 }))).toEqual([9, 8, 8, 6]);
  });

  it("gives each student a turn in each circle, and needs no lobby", () => {
    const { settings } = startPage().setUp("devices").choose("partners").plan();
    expect(estimate(settings.rules, [30], 40)).toEqual({ minutes: 10, turnsEach: [4, 4] });
    expect(settings.usesDevices).toBe(false);
  });

  it("is remembered with its teams, and a game with no names leaves no option changed", () => {
    const { settings } = startPage().room({ classId: null }).set({ isOneTeam: false, teams: 3 }).plan();
    expect(settings).toMatchObject({ standIns: [10, 10, 8], sides: [], usesDevices: false });
    const { draft } = startPage(30, { ...settings, rules: { ...settings.rules, isUnnamed: true } });
    expect([draft.isOneTeam, draft.changes]).toEqual([false, {}]);
  });
});
