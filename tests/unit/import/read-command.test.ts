import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { apkgParts, xlsx, zip } from "../../support/import-files";

const folder = mkdtempSync(join(tmpdir(), "hat-read-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content: string | Uint8Array | undefined, ...options: string[]) {
  const file = join(folder, content === undefined ? "missing" : "list");
  if (content !== undefined) writeFileSync(file, content);
  return spawnSync(process.execPath, ["bin/classroom-hat.mjs", "read", file, ...options], {
    encoding: "utf8",
  });
}

it("prints the words, and each row that gave none", () => {
  const { stdout } = read("Hund;dog\nHund;dog\n", "--language", "de", "--translation-language", "en");
  expect(JSON.parse(stdout)).toMatchObject({
    words: [{ term: "Hund", translation: "dog" }],
    problems: [{ row: 2, message: "“Hund” is a duplicate of row 1, and is merged with it." }],
  });
});

it("prints a roster's names and nothing else from it", () => {
  const { stdout } = read("Name,Email\nAna Ruiz,a@school.example\n", "--roster");
  expect(JSON.parse(stdout)).toMatchObject({ students: [{ name: "Ana Ruiz" }], problems: [] });
  expect(stdout).not.toContain("@");
});

/** One page in a font that the file does not hold. Readers rebuild the index that it lacks. */
function pdf(rows: string[][]) {
  const cells = rows.flatMap((row, y) =>
    row.map((text, x) => `BT /F 12 Tf ${70 + 200 * x} ${700 - 20 * y} Td (${text}) Tj ET`),
  );
  const font = "<</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >>";
  const objects = [
    "<</Type /Catalog /Pages 2 0 R>>",
    "<</Type /Pages /Kids [3 0 R] /Count 1>>",
    `<</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources ${font}>>`,
    `<</Length ${cells.join(" ").length}>>\nstream\n${cells.join(" ")}\nendstream`,
  ].map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`);
  return `%PDF-1.4\n${objects.join("")}trailer\n<</Root 1 0 R>>\n%%EOF`;
}

it("carries a PDF reader in its bundle", () => {
  const rows = [
    ["der Hund", "dog"],
    ["die Katze", "cat"],
  ];
  expect(JSON.parse(read(pdf(rows), "--language", "de").stdout).words).toMatchObject(
    rows.map(([term, translation]) => ({ term, translation })),
  );
});

it("carries SQLite in its bundle", async () => {
  const { stdout, stderr } = read(zip(await apkgParts("anki21b", [{ fields: ["Hund", "dog"] }])));
  expect([JSON.parse(stdout).words, stderr]).toEqual([[{ term: "Hund", translation: "dog" }], ""]);
});

it("reads the sheet that is named, and reports the other", () => {
  const { stdout } = read(xlsx({ Pets: [["Hund", "dog"]], Food: [["Brot", "bread"]] }), "--sheet", "Food");
  expect(JSON.parse(stdout)).toMatchObject({ words: [{ term: "Brot" }], problems: [{ sheet: "Pets" }] });
});

it.each([
  ["%PDF-1.4", [], "This file is damaged or incomplete."],
  [undefined, [], "There is no file"],
  ["Hund", ["--language", "German"], '"German" is not a language tag.'],
  ["Hund", ["--langauge", "de"], "Unknown option '--langauge'."],
])("exits 1 with a message and no stack (%#)", (content, options, message) => {
  const { status, stdout, stderr } = read(content, ...options);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("    at ");
});
