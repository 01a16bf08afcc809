import { withPlainArrows } from "../markup";
import { withRuby } from "../ruby";
import { MOST_COLUMNS, type Row } from "../sheet";
import { checkRowCount } from "../unreadable";
import type { Block, Paragraph } from "./page";
import { attribute, walkXml } from "./xml";
import type { Zip } from "./zip";

/**
 * These elements are skipped: deleted text, tab stops, and the second copy of each text box.
 */
const UNSEEN = ["del", "moveFrom", "tabs", "Fallback", "pPrChange", "tcPrChange"];
const SPACING = new Map([
  ["tab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);
/** Word names its styles in the language of the computer, without the accented letters. */
const HEADING_STYLE = /^(?:heading|title|subtitle|.?berschrift|titel|titre|t.?tulo|titolo|kop)/i;

interface OpenTable {
  rows: Row[];
  cells: string[];
  cell: string;
  span: number;
  isMergedUp: boolean;
  /** The number of cells in this row. A merged cell counts once. */
  cellCount: number;
  isCut?: boolean;
}

function closeCell(table: OpenTable): void {
  if (table.cells.length === MOST_COLUMNS && table.cell.trim()) table.isCut = true;
  const above = table.rows.at(-1)?.cells[table.cells.length] ?? "";
  // A cell merged downwards is repeated in each of its rows. One merged across fills only its first column.
  table.cells.push(table.isMergedUp ? above : table.cell, ...Array<string>(table.span - 1).fill(""));
  table.cells.length = Math.min(table.cells.length, MOST_COLUMNS);
  table.cellCount++;
  Object.assign(table, { cell: "", span: 1, isMergedUp: false });
}

function spanOf(value: string | undefined): number {
  return Math.min(Math.max(Math.floor(Number(value)) || 0, 0), MOST_COLUMNS);
}

/** Converts a character of a symbol font. Anything but an arrow becomes a space, to keep its neighbours apart. */
function symbolOf(code = ""): string {
  const symbol = String.fromCharCode(0xf000 | Number.parseInt(code, 16));
  const arrow = withPlainArrows(symbol);
  return arrow === symbol ? " " : arrow;
}

/** The paragraphs and tables of a Word document, in order. */
export async function readDocx(zip: Zip, part: string): Promise<Block[]> {
  const blocks: Block[] = [];
  const tables: OpenTable[] = [];
  let paragraph: Paragraph = { text: "", isHeading: false };
  let isText = false;
  let rowCount = 0;
  // Word stores a reading before the text that it stands above.
  let [readingStart, baseStart] = [0, 0];
  let isRunProminent = false;
  await walkXml(zip, part, {
    skip: UNSEEN,
    open(name, attributes) {
      const table = tables.at(-1);
      const value = attribute(attributes, "val");
      isText = name === "t";
      paragraph.text += SPACING.get(name) ?? "";
      if (name === "sym") paragraph.text += symbolOf(attribute(attributes, "char"));
      else if (name === "rt") readingStart = paragraph.text.length;
      else if (name === "rubyBase") baseStart = paragraph.text.length;
      else if (name === "r") isRunProminent = false;
      else if (name === "b" || name === "u") isRunProminent ||= !/^(?:0|false|none)$/.test(value ?? "");
      else if (name === "jc") paragraph.isCentred = value === "center";
      else if (name === "t") paragraph.isEmphasised = (paragraph.isEmphasised ?? true) && isRunProminent;
      else if (name === "pStyle") paragraph.isHeading = HEADING_STYLE.test(value ?? "");
      else if (name === "tbl")
        tables.push({ rows: [], cells: [], cell: "", span: 1, isMergedUp: false, cellCount: 0 });
      else if (table && name === "gridSpan") table.span = spanOf(value) || 1;
      else if (table && name === "gridBefore") table.cells = Array<string>(spanOf(value)).fill("");
      else if (table && name === "vMerge") table.isMergedUp = value !== "restart";
    },
    text: (more) => (paragraph.text += isText ? more : ""),
    close(name) {
      const table = tables.at(-1);
      isText = false;
      if (name === "p") {
        if (table) table.cell += `${paragraph.text}\n`;
        else blocks.push(paragraph);
        paragraph = { text: "", isHeading: false };
      } else if (name === "rubyBase") {
        const { text } = paragraph;
        paragraph.text = withRuby(
          text.slice(0, readingStart),
          text.slice(baseStart),
          text.slice(readingStart, baseStart),
        );
      } else if (table && name === "tc") closeCell(table);
      else if (table && name === "tr") {
        const standsOut = table.cellCount === 1 && table.cells.length > 1;
        table.rows.push({ number: table.rows.length + 1, cells: table.cells, standsOut, isCut: table.isCut });
        Object.assign(table, { cells: [], cellCount: 0, isCut: false });
        checkRowCount(++rowCount);
      } else if (table && name === "tbl") {
        tables.pop();
        blocks.push({ name: "", rows: table.rows });
      }
    },
  });
  return blocks;
}
