import { describe, expect, it } from "vitest";
import { matchNames, pairNames } from "@/lib/classes/match-names";
import { listedAs, matchRoster } from "@/lib/classes/match-roster";

const named = (names: string[], more = {}) => names.map((name) => ({ id: name, name, ...more }));
const CLASS = ["Ana Ruiz", "Bo Chen", "Cy O’Neil", "Dev Patel"];

/** Each line as "new", "ask" or its student's id, with a question mark if the teacher is shown a choice. */
function read(names: string[], { present = named(CLASS), expected = [], elsewhere = [] } = {}) {
  return matchRoster(names, { present, expected, elsewhere }).lines.map(
    ({ student, candidates }) =>
      (student === undefined ? "ask" : (student?.id ?? "new")) + (candidates.length > 0 ? "?" : ""),
  );
}

describe("one name, typed another way", () => {
  it.each([
    ["José Núñez", "JOSE  NUNEZ"],
    ["Ana Ruiz", "Ruiz, Ana"],
    ["Ana Ruiz", "RUIZ Ana"],
    ["Cy O’Neil", "cy o'neil"],
    ["Anne-Marie Roy", "Anne Marie Roy"],
    ["Jörg Müller", "Joerg Mueller"],
    ["Łukasz Groß", "Lukasz GROSS"],
    ["İpek Yıldız", "IPEK YILDIZ"],
    ["Пётр Иванов", "Иванов Петр"],
    ["أحمد علي", "اَحمد علي"],
    ["王 伟", "王伟"],
    ["Zoë", "\u200fZoe\u0308"],
  ])("%s is %s", (known, typed) => {
    expect(matchNames([typed], named([known]))).toEqual({ matched: named([known]), unmatched: [] });
  });

  it.each([
    ["Ana R.", "Ana S."],
    ["Ana", "Anna"],
    ["かな", "がな"],
    ["राम", "रमा"],
    ["?", "!"],
  ])("%s is not %s", (known, typed) => {
    expect(matchNames([typed], named([known])).matched).toEqual([]);
  });

  it("gives each of two similar names the student who has it exactly", () => {
    expect(pairNames(["Thành", "thanh"], named(["Thanh", "Thành"]))).toEqual(named(["Thành", "Thanh"]));
  });

  it("counts two children with one name as two", () => {
    expect(matchNames(["Ana", "ana", "ANA"], named(["Ana", "Ana"])).unmatched).toEqual(["ANA"]);
  });
});

describe("a pasted list", () => {
  it("changes nothing when it is the class again", () => {
    expect(read(["PATEL, Dev", "bo chen", "Ana Ruiz", "Cy ONeil"])).toEqual([
      "Dev Patel",
      "Bo Chen",
      "Ana Ruiz",
      "Cy O’Neil",
    ]);
  });

  it.each([
    [["Eva", "Finn"], false],
    [["Bo Chen"], false],
    [["Bo Chen", "Ana Ruiz", "Eva"], true],
    [["Eva", "Finn", "Gus", "Hal", "Ida", "Jo"], true],
  ])("%j is the whole class: %s", (names, isWhole) => {
    expect(matchRoster(names, { present: named(CLASS), expected: [], elsewhere: [] }).isWholeClass).toBe(
      isWhole,
    );
  });

  it.each(["Dev Pattel", "Dve Patel", "Dev P.", "Dev", "Dev Kumar Patel"])(
    "offers %s as a new name for Dev Patel",
    (name) => {
      const { lines } = matchRoster(["Ana Ruiz", "Bo Chen", name], {
        present: named(CLASS),
        expected: [],
        elsewhere: [],
      });
      expect(lines[2].candidates).toEqual(named(["Dev Patel"]));
      expect(listedAs(lines[2])).toEqual({ id: "Dev Patel", name });
    },
  );

  it("takes a spelling that adds accents, and keeps the class's own otherwise", () => {
    const { lines } = matchRoster(["Ana Ruíz", "BO CHEN"], {
      present: named(CLASS),
      expected: [],
      elsewhere: [],
    });
    expect(lines.map(listedAs)).toEqual([{ id: "Ana Ruiz", name: "Ana Ruíz" }, { id: "Bo Chen" }]);
  });

  it("adds a similar name that comes alone, and only offers the rename", () => {
    expect(read(["Ava Ruiz"])).toEqual(["new?"]);
  });

  it("does not offer to rename a student whom it also names", () => {
    expect(read([...CLASS, "Ava Ruiz"]).at(-1)).toBe("new");
  });

  it("takes Maria for a new student where Mario has left", () => {
    expect(read(["Bo", "Maria"], { present: named(["Bo", "Mario"]) })).toEqual(["Bo", "new?"]);
  });

  it("asks when two names could be one student, or one name two", () => {
    expect(read(["Bo", "Ana Ruiz", "Ana Silva"], { present: named(["Bo", "Ana"]) })).toEqual([
      "Bo",
      "ask?",
      "ask?",
    ]);
    expect(read(["Bo", "Ana"], { present: named(["Bo", "Ana R.", "Ana S."]) })).toEqual(["Bo", "ask?"]);
  });

  it("brings back a removed student, and lets the teacher say that it is someone else", () => {
    expect(read(["eva"], { expected: named(["Eva"], { isRemoved: true }) })).toEqual(["Eva?"]);
  });

  it("asks which of two classes' namesakes is meant, unless it names both", () => {
    const expected = ["7A", "7B"].map((className) => ({ id: className, name: "Eva", className }));
    expect(read(["Eva"], { expected })).toEqual(["ask?"]);
    expect(read(["Eva", "Eva"], { expected })).toEqual(["7A", "7B"]);
  });

  it("takes a student of another class only by a full name, and only if they are between classes", () => {
    const elsewhere = [...named(["Eva Lind", "Finn"], { isFree: true }), ...named(["Gus Berg"])];
    expect(read(["Eva Lind", "Finn", "Gus Berg"], { elsewhere })).toEqual(["Eva Lind?", "new?", "new?"]);
  });
});
