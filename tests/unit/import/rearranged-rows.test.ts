import { describe, expect, it } from "vitest";
import { collectWords } from "@/lib/import/collect-words";
import { HEADERS } from "@/lib/import/columns/own-export";
import { docxParts, odsCell, odsParts, odsRow, paragraph, zip } from "../../support/import-files";
import { readNames, readWords } from "./read";

it("keeps what it takes off a term, and says so once", async () => {
  const { words, problems } = await readWords("borrow /ˈbɒrəʊ/ v. B1\tleihen\ncastle n. A2\tBurg", "en de");
  expect(words).toEqual([
    { term: "borrow", translation: "leihen", reading: "ˈbɒrəʊ", partOfSpeech: "v.", level: "hard" },
    { term: "castle", translation: "Burg", partOfSpeech: "n.", level: "simple" },
  ]);
  expect(problems).toEqual(["1 marksMoved"]);
});

it.each([
  ["fr en", "gare la;station\nchien le;dog", ["1 articleMoved"]],
  ["fr en", "le chien the dog\nla gare the station", ["1 splitAtSpaces"]],
  ["fr en", "le chien\nla gare\nle lit\n\nthe dog\nthe station\nthe bed", ["1 paired"]],
  ["fr en", "le chien\nla gare\nle lit\n\nthe dog\nthe bed", ["5 unpaired"]],
  ["en en", "Bridge Window Garden Pencil", ["1 splitIntoWords"]],
  ["fr en", "le lit - bed,\nbunk\nla gare - station", ["2 continued"]],
  ["en de", "It rained all day, so we stayed at home. ".repeat(3), ["1 prose"]],
])("says how it rearranged (%s) %j", async (pair, text, problems) => {
  expect((await readWords(text, pair)).problems).toEqual(problems);
});

it("leaves lines whole when the teacher chooses no separator", async () => {
  const { pairs } = await readWords("le chien the dog\nla gare the station", "fr en", { separator: "" });
  expect(pairs.map(([term]) => term)).toEqual(["le chien the dog", "la gare the station"]);
});

it("knows the usual names of levels, and warns once of the others", async () => {
  const levels = [
    "beginner",
    "A2.1",
    "Upper-Intermediate",
    "B1/B2",
    "HSK1",
    "Débutant",
    "gold",
    "silver",
    "gold",
  ];
  const { words, preview } = await readWords(
    `Term,Translation,Level\n${levels.map((level, at) => `Wort${at},word,${level}`).join("\n")}`,
  );
  expect(words.flatMap(({ level }) => level ?? []).join()).toBe("simple,simple,hard,hard,simple,simple");
  expect(collectWords(preview.layout, { language: "de", translationLanguage: "en" }).problems).toMatchObject([
    { row: 8, code: "unknownLevel", values: { text: "gold", total: 3 } },
  ]);
});

it.each([
  ["a teacher's own table", "Term,Translation,Synonyms", ""],
  ["an export that a teacher filled in", Object.values(HEADERS).join(), ",,,,"],
])("splits synonyms at their commas in %s", async (_, header, gap) => {
  const { words } = await readWords(
    `${header}\nbig,groß,${gap}"large, huge"\nsmall,klein,${gap}"little,tiny"`,
    "en de",
  );
  expect(words.map(({ alternatives }) => alternatives)).toEqual([
    ["large", "huge"],
    ["little", "tiny"],
  ]);
});

const run = (text: string, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const wordRuby = (base: string, reading: string) =>
  `<w:r><w:ruby><w:rt>${run(reading)}</w:rt><w:rubyBase>${run(base)}</w:rubyBase></w:ruby></w:r>`;

describe("a ruby reading", () => {
  const odsRuby =
    "<text:ruby><text:ruby-base>食</text:ruby-base><text:ruby-text>た</text:ruby-text></text:ruby>";

  it.each([
    ["HTML", "<ruby>食<rp>(</rp><rt>た</rt><rp>)</rp></ruby>べる\tto eat"],
    ["HTML over the whole word", "#html:true\n<ruby><rb>食べる</rb><rt>たべる</rt></ruby>\tto eat"],
    ["Word", zip(docxParts(`<w:p>${wordRuby("食", "た")}${run("べる - to eat")}</w:p>`))],
    ["LibreOffice", zip(odsParts([odsRow([odsCell(`${odsRuby}べる`), odsCell("to eat")])]))],
  ])("in %s is the word's reading", async (_, file) => {
    expect((await readWords(file, "ja en")).words).toEqual([
      { term: "食べる", reading: "たべる", translation: "to eat" },
    ]);
  });

  it("may stand over each character", async () => {
    const { words } = await readWords("<ruby>老<rt>lǎo</rt>师<rt>shī</rt></ruby>\tteacher", "zh en");
    expect(words).toEqual([{ term: "老师", reading: "lǎoshī", translation: "teacher" }]);
  });

  it("is no part of a student's name", async () => {
    const lines = [
      `${wordRuby("山田", "やまだ")}${run(" ")}${wordRuby("花", "はな")}`,
      wordRuby("林", "はやし"),
    ];
    const { names } = await readNames(zip(docxParts(...lines.map((line) => `<w:p>${line}</w:p>`))), "ja");
    expect(names).toEqual(["山田 花", "林"]);
  });
});

it("takes a document's bold or centred first lines for its title", async () => {
  const titles = [
    `<w:p>${run("Pets - at home", "<w:b/>")}</w:p>`,
    `<w:p><w:pPr><w:jc w:val="center"/></w:pPr>${run("Ms Weber - Tuesday")}</w:p>`,
  ];
  const file = zip(docxParts(...titles, ...["Hund - dog", "Katze - cat"].map(paragraph)));
  expect(await readWords(file)).toMatchObject({
    words: [{ term: "Hund" }, { term: "Katze" }],
    problems: ["1 heading", "2 heading"],
  });
});
