import { describe, expect, it } from "vitest";
import { isMiss } from "@/lib/engine/misses";
import { attemptRows } from "@/lib/games/store/attempt-rows";
import { game } from "../../support/scenario";

const race = () =>
  game("race", { sides: ["AB", "CD", "EF"], ending: { kind: "circles", circles: 2 } }).start();
/** The first team is marked after 4 seconds and the second after 9. The third never gets the word. */
const twoTeams = () => race().wait(3).guessedBy("A").wait(4).guessedBy("C").timeUp();
const times = (table) => table.attempts().map(({ outcome, ms }) => (outcome === "guessed" ? ms : null));

function remark(table, ...steps: number[][]) {
  for (const by of steps) table.do("correct", { outcome: by.length > 0 ? "guessed" : "timedOut", by });
  return table;
}

/** The team whose attempt stands for the word in reports. */
function reportedFirst(table) {
  const keys = {
    classId: null,
    words: [{ slip: table.slip, wordId: "word" }],
    participants: [..."ABCDEF"].map((id) => ({ id, support: null })),
  };
  const { attempts } = attemptRows({ id: "t", gameId: "g" }, keys, table.state.rules, table.attempts());
  return attempts.find(({ extra }) => !extra)!.side;
}

describe("marking teams again in the review of a Race word", () => {
  it("gives a team its own time back", () => {
    expect(times(remark(twoTeams(), [1], [0, 1]))).toEqual([4000, 9000, null]);
    expect(times(remark(twoTeams(), [0], [], [0], [0, 1]))).toEqual([4000, 9000, null]);
  });

  it("leaves the second team its time when the first is struck out", () => {
    expect(times(remark(twoTeams(), [1]))).toEqual([null, 9000, null]);
  });

  it("moves the extra point, the best time and the report's attempt to a corrected first team", () => {
    const table = remark(twoTeams(), [1, 0]);
    expect([table.scores(), times(table), reportedFirst(table)]).toEqual([[1, 2, 0], [9000, 4000, null], 1]);
  });

  it.each([[[[], [2]]], [[[0, 2], [2]]]])(
    "hands the time of a wrong key to the right team, by %j",
    (steps) => {
      const table = race().wait(3).guessedBy("A").timeUp();
      expect(times(remark(table, ...steps))).toEqual([null, null, 4000]);
    },
  );

  it("reports as first the team that scored as first, though both were added afterwards", () => {
    const table = remark(race().timeUp(), [2], [2, 0]);
    expect([table.scores(), reportedFirst(table)]).toEqual([[1, 0, 2], 2]);
  });
});

describe("a Race word that one team has guessed", () => {
  it("is not unknown, though the referee ends it as that", () => {
    const table = race().guessedBy("A").wait(5).do("pass", { isUnknown: true });
    expect(table.attempts().map(({ unknown }) => unknown)).toEqual([false, false, false]);
    const unguessed = race().wait(5).do("pass", { isUnknown: true });
    expect(unguessed.attempts().map(({ unknown }) => unknown)).toEqual([true, true, true]);
  });

  it("is a foul for the others when a foul ends it, through any correction", () => {
    const table = race().guessedBy("A").wait(5).foul();
    expect([table.outcomes(), table.scores()]).toEqual([
      ["guessed", "fouled", "fouled"],
      [2, 0, 0],
    ]);
    expect(remark(table, [0, 1]).outcomes()).toEqual(["guessed", "guessed", "fouled"]);
    expect(remark(race().wait(5).foul(), [2]).outcomes()).toEqual(["fouled", "fouled", "guessed"]);
  });
});

describe("ending the game in mid-word", () => {
  it.each(["race", "hotSeat", "threeRounds", "salon", "pairs"])("misses no word in %s", (format) => {
    const table = game(format, { sides: ["AB", "CD"] })
      .start()
      .wait(8)
      .do("pause")
      .do("finish");
    expect([table.attempts().filter(isMiss), table.view().recap]).toEqual([[], []]);
  });

  it("keeps the guess of a team that had the word, and blames no other", () => {
    const table = race().wait(3).guessedBy("C").wait(8).do("finish");
    expect([times(table), table.attempts().filter(isMiss)]).toEqual([[null, 4000, null], []]);
  });

  it("leaves a miss standing when the word's time was already up", () => {
    expect(race().wait(31).do("finish").view().recap).toHaveLength(1);
  });
});
