import { describe, expect, it } from "vitest";
import {
  ANKI_LAYOUTS,
  apkgParts,
  docxParts,
  odsCell,
  odsParts,
  odsRow,
  paragraph,
  table,
  xlsx,
  xlsxParts,
  zip,
} from "../../support/import-files";
import { readWords } from "./read";

const PETS = [
  ["Hund", "dog"],
  ["Katze", "cat"],
  ["Maus", "mouse"],
  ["Fisch", "fish"],
];
const number = (value: number, style = 0) => ({ xml: `s="${style}"><v>${value}</v>` });

describe("xlsx", () => {
  const book = xlsx({
    Notes: [["Learn these by Friday."]],
    Pets: [
      [],
      ["", "No.", "English", "German"],
      ["", number(1), "dog", "Hund"],
      ["", number(2), "cat", "Katze"],
      ["", number(3)],
    ],
    Food: [["Brot", "bread"]],
  });

  it("finds a table at B2 of the second sheet, among pre-numbered rows", async () => {
    expect(await readWords(book)).toMatchObject({
      preview: { sheet: 1 },
      pairs: PETS.slice(0, 2),
      problems: [],
    });
  });

  it("reads all sheets with their names as topics", async () => {
    const { words } = await readWords(book, "de en", { sheet: "all" });
    expect(words.slice(-2)).toEqual([
      { term: "Katze", translation: "cat", topic: "Pets" },
      { term: "Brot", translation: "bread", topic: "Food" },
    ]);
  });

  it("takes numbers as words, and flags what the spreadsheet converted", async () => {
    const rows = [
      ["elf", number(11)],
      ["Agent", number(7, 2)],
      ["ein paar", number(45659, 1)],
      ["wahr", { xml: 't="b"><v>1</v>' }],
      ["-ung", { xml: 't="e"><f>-ing</f><v>#NAME?</v>' }],
    ];
    const { words, problems } = await readWords(xlsx({ Words: rows }));
    expect(words.map((word) => word.translation)).toEqual(["11", "007", "2025-01-02", "TRUE", "#NAME?"]);
    expect(problems).toEqual(["3 date", "4 boolean", "5 error"]);
  });

  it("joins runs of rich text and skips hidden readings", async () => {
    const strings = ["<r><t>学</t></r><r><t>校</t></r><rPh><t>ガッコウ</t></rPh>"];
    const row = [{ xml: 't="s"><v>0</v>' }, { xml: 't="inlineStr"><is><t>school_x000D_\ncollege</t></is>' }];
    expect((await readWords(xlsx({ Words: [row] }, strings), "ja en")).pairs).toEqual([
      ["学校", "school; college"],
    ]);
  });

  it("splits a list that was pasted whole into one column", async () => {
    expect((await readWords(xlsx({ Words: PETS.map((pair) => [pair.join(";")]) }))).pairs).toEqual(PETS);
  });
});

it("unfolds the equal neighbours of an ods, but not its million empty rows", async () => {
  const comment = "<office:annotation><text:p>check</text:p></office:annotation>";
  const rows = [
    odsRow([odsCell("")], 'table:number-rows-repeated="2"'),
    odsRow([
      odsCell("Hotel", 'table:number-columns-repeated="2"'),
      odsCell("", 'table:number-columns-repeated="16382"'),
    ]),
    odsRow([odsCell(`guten<text:s/>Tag${comment}`), odsCell("hello")], 'table:number-rows-repeated="2"'),
    odsRow([odsCell("ein paar"), odsCell("2 Jan", 'office:value-type="date"')]),
    odsRow([odsCell("")], 'table:number-rows-repeated="1048570"'),
  ];
  expect(await readWords(zip(odsParts(rows)))).toMatchObject({
    pairs: [
      ["Hotel", "Hotel"],
      ["guten Tag", "hello"],
      ["ein paar", "2 Jan"],
    ],
    problems: ["5 duplicate", "6 date"],
  });
});

it("reads the table of an odt, and sets its heading aside", async () => {
  const rows = PETS.map((pair) => odsRow(pair.map((cell) => odsCell(cell)))).join("");
  const content = `<office:text><text:h>Pets</text:h><table:table>${rows}</table:table></office:text>`;
  const file = zip({ mimetype: "application/vnd.oasis.opendocument.text", "content.xml": content });
  expect(await readWords(file)).toMatchObject({ pairs: PETS, problems: ["1 heading"] });
});

describe("docx", () => {
  const read = (...blocks: string[]) => readWords(zip(docxParts(...blocks)));

  it("reads several tables, each by its own header", async () => {
    const { pairs, problems } = await read(
      paragraph("Pets"),
      table([
        ["Deutsch", "Englisch"],
        ["Hund", "dog"],
        [["Small", '<w:gridSpan w:val="2"/>']],
        ["Katze", "cat"],
      ]),
      table([
        ["English", "German"],
        ["mouse", "Maus"],
        ["English", "German"],
        ["ﬁsh", "Fisch"],
      ]),
    );
    expect([pairs, problems]).toEqual([PETS, ["1 heading", "4 heading", "8 heading"]]);
  });

  it("reads two pairs a row", async () => {
    expect((await read(table([PETS.slice(0, 2).flat(), PETS.slice(2).flat()]))).pairs).toEqual(PETS);
  });

  it("gives a cell that is merged downwards to each of its rows", async () => {
    const rows = table([
      [["Bank", '<w:vMerge w:val="restart"/>'], "bank"],
      [["", "<w:vMerge/>"], "bench\nseat"],
    ]);
    expect((await read(rows)).pairs).toEqual([
      ["Bank", "bank"],
      ["Bank", "bench; seat"],
    ]);
  });

  it.each([" – ", "\t\t"])("reads paragraphs split by %j", async (between) => {
    expect(
      (await read(paragraph("Pets"), ...PETS.map((pair) => paragraph(pair.join(between))))).pairs,
    ).toEqual(PETS);
  });
});

it.each(ANKI_LAYOUTS)("reads the notes of an %s package, not its cards or its decoy", async (layout) => {
  const parts = await apkgParts(layout, [
    { fields: ["<b>el&nbsp;mar</b>[sound:mar.mp3]", "sea<br>ocean"] },
    { fields: ["el pan", "bread"], deck: 2 },
    { fields: ['<img src="sol.jpg">', "sun"] },
    { fields: ["{{c1::la luna}}", "moon"], isCloze: true },
  ]);
  expect(await readWords(zip(parts), "es en")).toMatchObject({
    words: [
      { term: "el mar", translation: "sea; ocean", topic: "Nature" },
      { term: "el pan", translation: "bread", topic: "Food" },
      { term: "la luna", translation: "moon" },
    ],
    problems: ["3 noTerm"],
  });
});

describe("text past the hundredth column", () => {
  const rows = [
    ["Hund", "dog", ...Array<string>(98).fill(""), "far"],
    ["Katze", "cat", ...Array<string>(200).fill("")],
  ];
  it.each([
    ["CSV", () => rows.join("\n")],
    ["xlsx", () => xlsx({ Words: rows })],
    ["ods", () => zip(odsParts(rows.map((cells) => odsRow(cells.map((cell) => odsCell(cell))))))],
    ["docx", () => zip(docxParts(table(rows)))],
    [
      "Anki",
      async () =>
        zip(
          await apkgParts(
            "anki21",
            rows.map((fields) => ({ fields })),
          ),
        ),
    ],
  ])("is named in %s", async (_, file) => {
    expect(await readWords(await file())).toMatchObject({ pairs: PETS.slice(0, 2), problems: ["1 tooWide"] });
  });
});

describe("merged cells", () => {
  const banks = [
    ["Bank", "bank"],
    ["Bank", "bench"],
    ["Hund", "dog"],
  ];

  it("hold for each of their rows in an xlsx", async () => {
    const parts = xlsxParts({
      Words: [
        ["Bank", "bank"],
        ["", "bench"],
        ["", "none"],
        ["Hund", "dog"],
      ],
    });
    const name = "xl/worksheets/sheet0.xml";
    parts[name] = String(parts[name]).replace(
      "</sheetData>",
      '$&<mergeCells><mergeCell ref="A1:A2"/></mergeCells>',
    );
    expect(await readWords(zip(parts))).toMatchObject({ pairs: banks, problems: ["3 noTerm"] });
  });

  it("hold for each of their rows in an ods, and are a heading across it", async () => {
    const covered = "<table:covered-table-cell/>";
    const rows = [
      odsRow([odsCell("Bank", 'table:number-rows-spanned="2"'), odsCell("bank")]),
      odsRow([covered, odsCell("bench")]),
      odsRow([odsCell("Pets", 'table:number-columns-spanned="2"'), covered]),
      odsRow([odsCell("Hund"), odsCell("dog")]),
    ];
    expect(await readWords(zip(odsParts(rows)))).toMatchObject({ pairs: banks, problems: ["3 heading"] });
  });
});

it("splits the lines of an odt at a run of spaces", async () => {
  const lines = PETS.map((pair) => `<text:p>${pair.join('<text:s text:c="7"/>')}</text:p>`);
  const parts = {
    mimetype: "application/vnd.oasis.opendocument.text",
    "content.xml": `<d>${lines.join("")}</d>`,
  };
  expect((await readWords(zip(parts))).pairs).toEqual(PETS);
});

it("flags a formula that was never worked out", async () => {
  const book = xlsx({
    Words: [
      ["Hund", { xml: "><f>B2</f><v/>" }],
      ["Katze", "cat"],
    ],
  });
  expect((await readWords(book)).problems).toEqual(["1 error"]);
});

it.each([
  ["down the cells of one row", [table([["Hund\nKatze\nMaus\nFisch", "dog\ncat\nmouse\nfish"]])]],
  ["with a pair in each cell", [table(PETS.map((pair) => [pair.join(" - ")]))]],
  ["below a box for the student's name", [table([["Name:", "Date:"]]), table(PETS)]],
])("reads a document's list %s", async (_, blocks) => {
  expect((await readWords(zip(docxParts(...blocks)))).pairs).toEqual(PETS);
});

describe("a file that cannot be read", () => {
  const office = (stream: string) =>
    Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
  /** A document whose entry in the zip's directory has another value in one field. */
  const patched = (offset: number, value: number) => {
    const bytes = Buffer.from(zip(docxParts(paragraph("Hund - dog"))));
    bytes.writeUInt32LE(value, bytes.indexOf("PK\x01\x02") + offset);
    return bytes;
  };
  const zstdOfZeros = Buffer.from(`28b52ffd0038${"02001000".repeat(800)}03001000`, "hex");

  it.each([
    ["empty", Buffer.from("\ufeff \n,,\n")],
    ["damaged", Buffer.from("%PDF-1.7\n")],
    ["oldExcel", office("Workbook")],
    ["oldWord", office("WordDocument")],
    ["password", office("EncryptedPackage")],
    ["password", patched(8, 0x80001)],
    ["password", zip({ ...odsParts([]), "META-INF/manifest.xml": "<m><manifest:encryption-data/></m>" })],
    ["picture", Buffer.from("89504e470d0a1a0a", "hex")],
    ["notText", Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 37) % 256))],
    ["archive", zip({ "words.csv": "Hund,dog" })],
    ["damaged", xlsx({ Words: PETS }).subarray(0, 300)],
    ["damaged", patched(16, 1)],
    ["damaged", patched(24, 10)],
    ["damaged", zip({ "collection.anki2": "not a database" })],
    ["damaged", zip({ "word/document.xml": "<w:document><w:body><w:p>" })],
    ["tooLarge", Buffer.alloc(20_000_001, "a")],
    ["unpacksTooLarge", patched(24, 100_000_001)],
    ["unpacksTooLarge", zip({ "collection.anki21b": zstdOfZeros })],
    // A window of 1 GB, and one of 64 MB that thousands of one-byte blocks would each move.
    ["unpacksTooLarge", zip({ "collection.anki21b": Buffer.from("28b52ffd00a00b000041", "hex") })],
    [
      "damaged",
      zip({ "collection.anki21b": Buffer.from(`28b52ffd0080${"0a000041".repeat(9000)}0b000041`, "hex") }),
    ],
    ["tooManyRows", Buffer.from("Hund,dog\n".repeat(50_001))],
    ["tooManyRows", zip(odsParts([odsRow([odsCell("Hund")], 'table:number-rows-repeated="999999999"')]))],
  ])("is refused as %s (%#)", async (reason, bytes) => {
    await expect(readWords(bytes)).rejects.toMatchObject({ name: "Unreadable", reason });
  });

  it("does not include one of exactly 50,000 rows and a header", async () => {
    const rows = Array.from({ length: 50_000 }, (_, at) => `Wort${at},word${at}`);
    expect((await readWords(["Term,Translation", ...rows].join("\n"))).words).toHaveLength(50_000);
  });
});
