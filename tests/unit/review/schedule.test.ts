import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { canonicalTimeZone, dateOf, dayOf, daysInARow, startOf } from "@/lib/review/days";
import { RATINGS, memoryOf, recallChance } from "@/lib/review/schedule";

const answers = (...list) =>
  list.map(([result, at]) => ({ rating: RATINGS[result], answeredAt: new Date(at) }));
const day = (text) => dayOf(new Date(text), "UTC");

describe("days", () => {
  it.each([
    ["Asia/Tokyo", "2027-03-01", "2027-02-28T15:00Z"],
    ["America/Los_Angeles", "2027-03-15", "2027-03-15T07:00Z"],
    ["Asia/Kathmandu", "2027-03-01", "2027-02-28T18:15Z"],
    ["Pacific/Kiritimati", "2027-03-01", "2027-02-28T10:00Z"],
    // The clocks went from 23:59 to 01:00.
    ["America/Santiago", "2024-09-08", "2024-09-08T04:00Z"],
  ])("in %s, %s begins at %s", (zone, date, start) => {
    expect(startOf(day(date), zone)).toEqual(new Date(start));
    expect(dateOf(dayOf(new Date(start), zone))).toEqual(new Date(date));
    expect(dayOf(Date.parse(start) - 1, zone)).toBe(day(date) - 1);
  });

  it("knows a time zone from other text", () => {
    expect(["europe/berlin", "Mars/Olympus", ""].map(canonicalTimeZone)).toEqual([
      "Europe/Berlin",
      undefined,
      undefined,
    ]);
  });

  it("keeps a run of days until today is over", () => {
    const practised = new Set([5, 7, 8, 9]);
    expect([9, 10, 11].map((today) => daysInARow(practised, today))).toEqual([3, 3, 0]);
  });
});

describe("the schedule", () => {
  // FSRS-6 starts a word at w0, w1 or w2 days, and at 90% recall the interval is the stability.
  it.each([
    ["wrong", 0.212, "2027-03-02"],
    ["almost", 1.2931, "2027-03-02"],
    ["right", 2.3065, "2027-03-03"],
  ])("after a first answer that is %s, the word lasts %d days", (result, stability, due) => {
    expect(memoryOf(answers([result, "2027-03-01T18:00Z"]), "UTC")).toMatchObject({
      stability,
      due: new Date(due),
      rung: 1,
    });
  });

  it("agrees with the formulas of FSRS-6 on a second answer", () => {
    const first = memoryOf(answers(["right", "2027-03-01T18:00Z"]), "UTC")!;
    // R = (1 + 0.9803 × 2 / 2.3065) ^ -0.1542
    expect(recallChance(first, new Date("2027-03-03T07:00Z"), "UTC")).toBeCloseTo(0.9095, 4);
    // S = 2.3065 × (1 + e^1.8722 × (11 - 2.1181) × 2.3065^-0.1666 × (e^(0.796 × 0.0905) - 1))
    const second = memoryOf(answers(["right", "2027-03-01T18:00Z"], ["right", "2027-03-03T07:00Z"]), "UTC")!;
    expect(second.stability).toBeCloseTo(10.96, 2);
    expect(second.due).toEqual(new Date("2027-03-14"));
  });

  it("counts the student's days, not those of UTC", () => {
    // One afternoon in Los Angeles, which is two days in Greenwich.
    const twice = answers(["right", "2027-03-01T23:00Z"], ["right", "2027-03-02T01:00Z"]);
    expect(memoryOf(twice, "America/Los_Angeles")).toMatchObject({
      stability: 2.3065,
      due: new Date("2027-03-03T08:00Z"),
    });
    expect(memoryOf(twice, "UTC")!.stability).toBeGreaterThan(7);
  });

  it("climbs a rung for a right answer, stays for almost, and drops one for a wrong one", () => {
    const results = ["wrong", "right", "right", "almost", "wrong", "right", "right", "right", "right"];
    const all = answers(...results.map((result, at) => [result, at * 1000]));
    expect(all.map((_, at) => memoryOf(all.slice(0, at + 1), "UTC")!.rung)).toEqual([
      1, 2, 3, 3, 2, 3, 4, 5, 5,
    ]);
  });

  it("gives the same card in whatever order the answers arrive, due on a later day", () => {
    const answer = fc.record({
      rating: fc.constantFrom(1, 2, 3),
      answeredAt: fc.date({ min: new Date("2027-01-01"), max: new Date("2027-06-01"), noInvalidDate: true }),
    });
    fc.assert(
      fc.property(fc.array(answer, { minLength: 1 }), (list) => {
        const memory = memoryOf(list, "Europe/Berlin")!;
        expect(memoryOf(list.toReversed(), "Europe/Berlin")).toEqual(memory);
        expect(memory.due > memory.reviewedAt).toBe(true);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
