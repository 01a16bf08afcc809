import pg from "pg";
import { expect, it, vi } from "vitest";
import { importWords } from "@/lib/sets/import-words";
import { aTeacher } from "../support/teachers";
import { newSet } from "../support/word-sets";

/** Counts what reaches the database's driver. */
async function statementsOf(work: () => Promise<unknown>) {
  const spy = vi.spyOn(pg.Client.prototype, "query");
  await work();
  const count = spy.mock.calls.length;
  spy.mockRestore();
  return count;
}

// The embedded database is in the same process, where a statement costs no round trip.
it.runIf(process.env.TEST_DATABASE === "postgres")(
  "takes as many statements for 200 topics as for 2, whether they are new or changed",
  async () => {
    const counts = [];
    for (const length of [2, 200]) {
      const teacher = await aTeacher();
      const topics = (mark: string) =>
        Array.from({ length }, (_, topic) => {
          const words = Array.from({ length: 10 }, (_, word) => `Wort ${topic}-${word}=word${mark}`);
          return newSet(words, { title: `Topic ${topic}` });
        });
      counts.push([
        await statementsOf(() => importWords(teacher, { into: "topics", sets: topics("") })),
        await statementsOf(() => importWords(teacher, { into: "topics", sets: topics("!") })),
      ]);
    }
    expect(counts[1]).toEqual(counts[0]);
    expect(Math.min(...counts.flat())).toBeGreaterThan(3);
    expect(Math.max(...counts.flat())).toBeLessThan(15);
  },
);
