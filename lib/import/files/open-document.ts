import { withRuby } from "../ruby";
import { MOST_COLUMNS, type Conversion, type Row, type Sheet } from "../sheet";
import { Unreadable, checkRowCount } from "../unreadable";
import { fillMerges, gridSheet, type Merge } from "./grid";
import type { Block } from "./page";
import { attribute, walkXml, type Attributes } from "./xml";
import type { Zip } from "./zip";

const CONVERSIONS = new Map<string | undefined, Conversion>([
  ["date", "date"],
  ["time", "date"],
  ["boolean", "boolean"],
  ["error", "error"],
]);
const UNSEEN = ["annotation", "note", "tracked-changes", "shapes", "automatic-styles"];
const SPACING = new Map([
  ["tab", "\t"],
  ["line-break", "\n"],
]);

function repeatsOf(attributes: Attributes, what: "rows" | "columns"): number {
  return Math.max(1, Math.floor(Number(attribute(attributes, `number-${what}-repeated`))) || 1);
}

/** The tables and paragraphs of a LibreOffice file. Equal neighbours are stored once, with a count. */
export async function readOpenDocument(zip: Zip): Promise<Block[]> {
  if (zip.has("META-INF/manifest.xml")) {
    await walkXml(zip, "META-INF/manifest.xml", {
      open(name) {
        if (name === "encryption-data") throw new Unreadable("password");
      },
    });
  }
  const blocks: Block[] = [];
  let table = { name: "", rows: [] as Row[] };
  let row: Row = { number: 1, cells: [] };
  let merges: Merge[] = [];
  let cell: Attributes = {};
  let [tableDepth, paragraphDepth, rowRepeats, column, rowCount] = [0, 0, 1, 0, 0];
  let text = "";
  let [baseStart, readingStart] = [0, 0];

  const closeCell = (): void => {
    const end = column + repeatsOf(cell, "columns");
    const conversion = CONVERSIONS.get(cell["calcext:value-type"] ?? attribute(cell, "value-type"));
    const shown = text.trim() ? text : (attribute(cell, "string-value") ?? attribute(cell, "value") ?? "");
    const [height = 0, width = 0] = ["rows", "columns"].map((what) =>
      Number(attribute(cell, `number-${what}-spanned`)),
    );
    if (height > 1) merges.push({ column, first: row.number, last: row.number + height - 1 });
    // A cell merged across columns marks a heading, if it is the only text in its row.
    if (shown) row.standsOut = width > 1 && row.cells.length === 0;
    for (; shown && column < Math.min(end, MOST_COLUMNS); column++) {
      row.cells[column] = shown;
      if (conversion) (row.conversions ??= {})[column] = conversion;
    }
    if (shown && end > MOST_COLUMNS) row.isCut = true;
    column = end;
  };
  const closeRow = (): void => {
    if (row.cells.length > 0 || row.isCut) {
      checkRowCount((rowCount += rowRepeats));
      for (let copy = 0; copy < rowRepeats; copy++) table.rows.push({ ...row, number: row.number + copy });
    }
    row = { number: row.number + rowRepeats, cells: [] };
  };

  await walkXml(zip, "content.xml", {
    skip: UNSEEN,
    open(name, attributes) {
      if (name === "p" || name === "h") {
        if (paragraphDepth++ === 0 && tableDepth === 0) text = "";
      } else if (name === "table" && tableDepth++ === 0) {
        table = { name: attribute(attributes, "name") ?? "", rows: [] };
        row = { number: 1, cells: [] };
        merges = [];
      } else if (tableDepth === 1 && name === "table-row")
        [rowRepeats, column] = [repeatsOf(attributes, "rows"), 0];
      else if (tableDepth === 1 && name.endsWith("table-cell")) [cell, text] = [attributes, ""];
      else if (name === "ruby") baseStart = text.length;
      else if (name === "ruby-text") readingStart = text.length;
      // OpenDocument stores repeated spaces as an `s` element. Two spaces are enough to show a gap between columns.
      else if (name === "s") text += Number(attribute(attributes, "c")) > 1 ? "  " : " ";
      else text += SPACING.get(name) ?? "";
    },
    text: (more) => (text += paragraphDepth > 0 ? more.replaceAll("\n", " ") : ""),
    close(name) {
      if (name === "p" || name === "h") {
        if (--paragraphDepth === 0 && tableDepth === 0) blocks.push({ text, isHeading: name === "h" });
        text += "\n";
      } else if (name === "ruby-text") {
        text = withRuby(
          text.slice(0, baseStart),
          text.slice(baseStart, readingStart),
          text.slice(readingStart),
        );
      } else if (name === "table" && --tableDepth === 0) {
        fillMerges(table.rows, merges);
        blocks.push(table);
      } else if (tableDepth === 1 && name === "table-row") closeRow();
      else if (tableDepth === 1 && name.endsWith("table-cell")) closeCell();
    },
  });
  return blocks;
}

export async function readOds(zip: Zip): Promise<Sheet[]> {
  const blocks = await readOpenDocument(zip);
  return blocks.flatMap((block) => ("rows" in block ? gridSheet(block.name, block.rows) : []));
}
