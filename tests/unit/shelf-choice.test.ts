import { expect, it } from "vitest";
import { countSets, isInTickedFolder, targetOf, withRows } from "@/lib/sets/shelf/choice";
import { addressOf, readView } from "@/lib/sets/shelf/view";

it("counts a set once when its folder is ticked too", () => {
  const set = { id: "a", title: "Food", folder: ["Year 7", "Unit 2"] };
  const loose = { id: "b", title: "Town", folder: [] };
  const unit = { folder: ["Year 7", "Unit 2"], setCount: 3 };
  const choice = withRows(withRows([], [set, loose, unit]), [loose, { folder: ["Year 7"], setCount: 8 }]);
  expect(countSets(choice)).toBe(9);
  expect(isInTickedFolder(choice, set)).toBe(true);
  expect(targetOf(choice, false)).toEqual({ ids: ["b"], folders: [["Year 7"]], isArchive: false });
});

it("keeps a view in its address", () => {
  expect(addressOf(readView({ page: "-3" }))).toBe("/sets");
  expect(addressOf(readView({ in: ["2026/27", "A & B"], query: "été?", archived: "", page: "2" }))).toBe(
    "/sets?in=2026%2F27&in=A+%26+B&query=%C3%A9t%C3%A9%3F&archived=1&page=2",
  );
});
