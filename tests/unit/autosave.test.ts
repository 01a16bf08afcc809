import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { LIMITS } from "@/lib/limits";
import type { Entry } from "@/lib/sets/entry";
import { Autosave, type Unsaved } from "@/lib/sets/editor/autosave";
import { applyChanges } from "@/lib/sets/editor/changes";
import { pairs, editedSetOf, withRow } from "../support/edited-sets";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function aServer(editedSet = editedSetOf("Hund=dog", "Katze=cat")) {
  const server = { version: 0, editedSet, line: "up" as "up" | "down" | "losesAnswers", largest: 0, open };
  function open(left?: Unsaved) {
    let kept: Unsaved | undefined;
    const autosave = new Autosave(
      { ...server },
      {
        async save(version, changes) {
          if (server.line === "down") throw new Error("down");
          if (version !== server.version) return "stale";
          server.largest = Math.max(server.largest, Buffer.byteLength(JSON.stringify(changes)));
          server.editedSet = applyChanges(server.editedSet, changes);
          server.version++;
          if (server.line === "losesAnswers") throw new Error("lost");
          return { version: server.version };
        },
        loadNewer: async (version) => (version === server.version ? undefined : { ...server }),
        keep(unsaved) {
          kept = unsaved;
          return true;
        },
      },
    );
    autosave.start(left ? [left] : []);
    const type = (row: number, fields: Partial<Entry>) => {
      const { editedSet } = autosave.getState();
      autosave.change(editedSet, withRow(editedSet, row, fields));
    };
    const close = () => {
      vi.clearAllTimers();
      return kept && (JSON.parse(JSON.stringify(kept)) as Unsaved);
    };
    return { autosave, state: autosave.getState, type, close };
  }
  return server;
}

const aWhile = () => vi.advanceTimersByTimeAsync(10_000);

it("saves once the connection is back", async () => {
  const server = aServer();
  const tab = server.open();
  server.line = "down";
  tab.type(0, { translation: "hound" });
  await aWhile();
  expect(tab.state().status).toBe("offline");
  server.line = "up";
  await aWhile();
  expect(tab.state().status).toBe("saved");
  expect(pairs(server.editedSet)).toEqual(["Hund=hound", "Katze=cat"]);
  expect(tab.close()).toBeUndefined();
});

it.each(["dog", "pup"])(
  "does not take its own unanswered save for another tab's (then typing %s)",
  async (translation) => {
    const server = aServer();
    const tab = server.open();
    server.line = "losesAnswers";
    tab.type(0, { translation: "hound" });
    await vi.advanceTimersByTimeAsync(1_000);
    tab.type(0, { translation });
    server.line = "up";
    await aWhile();
    expect(tab.state()).toMatchObject({ status: "saved", hasMerged: false });
    expect(pairs(server.editedSet)[0]).toBe(`Hund=${translation}`);
  },
);

it("merges two tabs' changes to different cells", async () => {
  const server = aServer();
  const [one, two] = [server.open(), server.open()];
  await aWhile();
  one.type(0, { translation: "hound" });
  two.type(0, { term: "der Hund" });
  await aWhile();
  expect(pairs(server.editedSet)[0]).toBe("der Hund=hound");
  expect(two.state()).toMatchObject({ status: "saved", hasMerged: true });
});

it.each([
  ["mine", "pup"],
  ["theirs", "hound"],
] as const)("asks before overwriting a cell, even after a reload, and keeps %s", async (side, kept) => {
  const server = aServer();
  const [one, two] = [server.open(), server.open()];
  one.type(0, { translation: "hound" });
  await aWhile();
  two.type(0, { translation: "pup" });
  await aWhile();
  const reloaded = server.open(two.close());
  await aWhile();
  expect(reloaded.state().conflicts).toMatchObject([{ term: "Hund", mine: "pup", theirs: "hound" }]);
  expect(pairs(server.editedSet)[0]).toBe("Hund=hound");
  reloaded.autosave.resolve(reloaded.state().conflicts, side);
  await aWhile();
  expect(pairs(server.editedSet)[0]).toBe(`Hund=${kept}`);
});

it("undoes its own step without undoing another tab's", async () => {
  const server = aServer();
  const [one, two] = [server.open(), server.open()];
  const before = one.state().editedSet;
  one.type(0, { translation: "hound" });
  const after = one.state().editedSet;
  two.type(1, { translation: "kitty" });
  await aWhile();
  await one.autosave.sync();
  one.autosave.change(after, before);
  await aWhile();
  expect(pairs(server.editedSet)).toEqual(["Hund=dog", "Katze=kitty"]);
});

it("holds back a row without a term, keeps it, and saves the others", async () => {
  const server = aServer();
  const tab = server.open();
  tab.type(0, { term: "" });
  tab.type(1, { translation: "kitty" });
  await aWhile();
  expect(pairs(server.editedSet)).toEqual(["Hund=dog", "Katze=kitty"]);
  expect(pairs(server.open(tab.close()).state().editedSet)).toEqual(["=dog", "Katze=kitty"]);
});

it("sends a huge paste in requests that the server takes", async () => {
  const server = aServer(editedSetOf());
  const tab = server.open();
  const pasted = editedSetOf(...Array.from({ length: 5000 }, (_, row) => `${row}=${"猫".repeat(500)}`));
  tab.autosave.change(tab.state().editedSet, pasted);
  await aWhile();
  expect(pairs(server.editedSet)).toEqual(pairs(pasted));
  expect(server.largest).toBeLessThan(LIMITS.requestBytes);
});

it.each([
  [
    "changes the cell again",
    (set) => withRow(set, 0, { translation: "cur" }),
    [{ mine: "pup", theirs: "cur" }],
  ],
  ["comes to the same value", (set) => withRow(set, 0, { translation: "pup" }), []],
  ["deletes the word", (set) => ({ ...set, entries: set.entries.slice(1) }), [{ kind: "removedThere" }]],
])("offers only the latest version when the other side %s during a conflict", async (_, change, expected) => {
  const server = aServer();
  const [first, second] = [server.open(), server.open()];
  await aWhile();
  first.type(0, { translation: "hound" });
  await aWhile();
  second.type(0, { translation: "pup" });
  await aWhile();
  expect(second.state().conflicts).toMatchObject([{ mine: "pup", theirs: "hound" }]);
  first.autosave.change(first.state().editedSet, change(first.state().editedSet));
  await aWhile();
  await second.autosave.sync();
  expect(second.state().conflicts).toMatchObject(expected);
  const theirs = pairs(server.editedSet);
  second.autosave.resolve(second.state().conflicts, "theirs");
  await aWhile();
  expect(pairs(server.editedSet)).toEqual(theirs);
});
