import { DAY_MS } from "@/lib/durations";
import type { Conversion } from "../sheet";
import { walkXml } from "./xml";
import type { Zip } from "./zip";

/** A format's code, without its literal text and colours: `d-mmm`, `000`, `0%`. */
export type NumberFormat = string;

const EPOCH_1900 = Date.UTC(1899, 11, 30);
const EPOCH_1904 = Date.UTC(1904, 0, 1);
/** The last day of the year 9999. */
const LAST_DAY = 2_958_465;

/** The formats that Excel knows by number. Those from 27 on are East Asian dates. */
function builtIn(id: number): NumberFormat {
  const isIn = (from: number, to: number): boolean => id >= from && id <= to;
  if (isIn(14, 22) || isIn(27, 36) || isIn(45, 47) || isIn(50, 58)) return "d";
  return isIn(9, 10) ? "0%" : "";
}

/** Returns the workbook's number formats, indexed by a cell's style number. */
export async function readFormats(zip: Zip, part: string): Promise<NumberFormat[]> {
  const custom = new Map<number, string>();
  const formats: NumberFormat[] = [];
  await walkXml(zip, part, {
    skip: ["cellStyleXfs", "dxfs"],
    open(name, { numFmtId, formatCode = "" }) {
      const id = Number(numFmtId);
      if (name === "numFmt")
        custom.set(id, formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General/gi, ""));
      if (name === "xf") formats.push(custom.get(id) ?? builtIn(id));
    },
  });
  return formats;
}

function dateText(days: number, is1904: boolean): string {
  const seconds = Math.round((days * DAY_MS) / 1000);
  const stamp = new Date((is1904 ? EPOCH_1904 : EPOCH_1900) + seconds * 1000).toISOString();
  if (days < 1) return stamp.slice(11, 16);
  return Number.isInteger(days) ? stamp.slice(0, 10) : `${stamp.slice(0, 10)} ${stamp.slice(11, 16)}`;
}

/** A number as the teacher saw it in its cell. */
export function numberText(value: number, format: NumberFormat = "", is1904 = false): [string, Conversion?] {
  if (/[dmyhs]/i.test(format) && value >= 0 && value < LAST_DAY - 1500)
    return [dateText(value, is1904), "date"];
  // Excel shows 15 digits and stores 17.
  const shown = (number: number): string => String(Number(number.toPrecision(15)));
  if (format.includes("%")) return [`${shown(value * 100)}%`];
  return [/^0+$/.test(format) && value >= 0 ? shown(value).padStart(format.length, "0") : shown(value)];
}
