import { describe, expect, it } from "vitest";
import { EMPTY_DRAFT, fatesOf, knownTo, nextYear, planOf, withPlaced } from "@/lib/classes/new-year/draft";
import { nextName } from "@/lib/classes/new-year/next-name";

it.each([
  ["7B", "en", "8B"],
  ["Year 9 French, set 2", "en", "Year 10 French, set 2"],
  ["3rd grade", "en", "4th grade"],
  ["1st grade", "en", "2nd grade"],
  ["05a", "de", "06a"],
  ["6e", "de", "7e"],
  ["6e B", "fr", "5e B"],
  ["4ème 2", "en", "3ème 2"],
  ["3e", "fr", "2de"],
  ["1re S", "fr", "Tle S"],
  ["2º ESO B", "es", "3º ESO B"],
  ["7«А»", "ru", "8«А»"],
  ["الصف ٩", "ar", "الصف ١٠"],
  ["2026/27 7B", "en", "2027/28 8B"],
  ["Spanish A2 2026", "en", "Spanish A2 2027"],
  ["German B1.2", "en", "German B1.2"],
  ["Room 214", "en", "Room 214"],
  ["Beginners", "en", "Beginners"],
  ["13C", "en", null],
  ["Terminale 2", "fr", null],
])("after %s (%s) comes %s", (name, language, next) => {
  expect(nextName(name, language)).toBe(next);
});

const aClass = (name: string, students: string | null, more = {}) => ({
  id: name,
  name,
  teacherIds: ["me"],
  stamp: "stamp",
  students: students === null ? null : [...students].map((letter) => ({ id: letter, name: letter })),
  isNew: false,
  hasUnfinishedGame: false,
  ...more,
});
const teachers = ["me", "you"].map((id) => ({ id, name: id }));
const yearOf = (classes, draft = {}) =>
  nextYear({ ownId: "me", teachers, classes }, { ...EMPTY_DRAFT, ...draft }, "en");

describe("the plan", () => {
  it("carries classes on, archives a last year, and leaves alone what is new, empty or a colleague's", () => {
    const classes = [
      aClass("7B", "AB", { teacherIds: ["me", "you"] }),
      aClass("13C", "C"),
      aClass("5A", "D", { isNew: true }),
      aClass("6A", ""),
      aClass("9A", null, { teacherIds: ["you"] }),
    ];
    expect(planOf(yearOf(classes))).toEqual({
      ending: ["7B", "13C"].map((id) => ({ id, stamp: "stamp" })),
      targets: [{ into: { name: "8B", teacherIds: ["me", "you"], follows: "7B" }, students: [] }],
    });
  });

  it("offers no handover to a teacher alone, and no regrouping of a class that an admin does not teach", () => {
    expect(fatesOf(aClass("7B", "A"), false)).toEqual(["carryOn", "regroup", "archive", "keep"]);
    expect(fatesOf(aClass("7B", null), true)).toEqual(["keep", "handOver", "archive"]);
  });

  const choices = { "7A": { fate: "regroup" }, "7B": { fate: "regroup" } };
  const classes = [aClass("7A", "AB"), aClass("7B", "CD"), aClass("9A", null, { stamp: null })];
  const first = withPlaced({ ...EMPTY_DRAFT, choices }, "7A", [{ id: "A" }, { id: "C" }, { name: "New" }]);
  const draft = withPlaced(first, "9A", [{ id: "C" }]);

  it("has each student in one place, and makes no empty class", () => {
    const year = yearOf(classes, draft);
    expect(year.waiting.map(({ id }) => id)).toEqual(["B", "D"]);
    expect(planOf(year).targets).toEqual([
      { into: { name: "8A", teacherIds: ["me"] }, students: [{ id: "A" }, { name: "New" }] },
      { into: "9A", students: [{ id: "C" }] },
    ]);
  });

  it("knows whom a group has already, so that its list can be pasted twice", () => {
    const year = yearOf(classes, draft);
    expect(knownTo(year, year.groups[0]).present.map(({ name }) => name)).toEqual(["A", "New"]);
  });

  it("drops a student who has left and a class that has gone, and keeps the other choices", () => {
    const year = yearOf([aClass("7A", "B"), aClass("7B", "CD")], draft);
    expect(year.waiting.map(({ id }) => id)).toEqual(["B", "C", "D"]);
    expect(planOf(year).targets.map(({ students }) => students)).toEqual([[{ name: "New" }]]);
  });
});
