// A PDF holds no words or lines, only pieces of text at positions. This joins the pieces that touch.
import { UNSPACED } from "@/lib/text/prose/unspaced";

/** Text on one baseline. Lengths are in points, and `y` grows down the page. */
export interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  /** The size of its type. */
  size: number;
}

export interface PdfPage {
  height: number;
  /** In the order in which the file draws them, which is usually the order of reading. */
  runs: Run[];
}

/** Gaps, as shares of the type's size. */
const SPACE = 0.15;
const COLUMN_GAP = 0.7;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const LEFT_TO_RIGHT = /[\p{L}\p{N}]/u;
/** Ligatures, the joined shapes of Arabic letters, and the radicals that some fonts give for Chinese characters. */
const SHAPES = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/g;

export function areOnOneLine(a: Run, b: Run): boolean {
  return Math.abs(a.y - b.y) < 0.5 * Math.max(a.size, b.size);
}

/** The width that the two share. It is negative if there is a gap between them. */
export function overlapOf(a: Pick<Run, "left" | "right">, b: Pick<Run, "left" | "right">): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

/** A vowel mark is drawn apart from its letter: before it in a right-to-left script, and after it in any other. */
function withMarksAttached(pieces: readonly Run[]): Run[] {
  const attached: Run[] = [];
  let waiting = "";
  for (const piece of pieces) {
    const last = attached.at(-1);
    if (!/^\p{M}+$/u.test(piece.text)) {
      attached.push({ ...piece, text: piece.text + waiting });
      waiting = "";
    } else if (/^[\u0591-\u06ed]/.test(piece.text)) waiting += piece.text;
    else if (last) last.text += piece.text;
  }
  return attached;
}

/** Turns texts from the page's order to the order of reading. Latin words and numbers among them keep their own. */
function readFromTheRight(texts: string[]): string {
  const groups: string[] = [];
  const isLatin = (text = ""): boolean => !RIGHT_TO_LEFT.test(text) && LEFT_TO_RIGHT.test(text);
  for (const [at, text] of texts.entries()) {
    const continues = isLatin(groups.at(-1)) && isLatin(text === " " ? texts[at + 1] : text);
    if (continues) groups.push(`${groups.pop()}${text}`);
    // The dash of "word -" belongs between the two scripts, and not to the Latin word.
    else groups.push(...(isLatin(text) ? text.split(/(^[-–—=:] | [-–—=]$|:$)/).filter(Boolean) : [text]));
  }
  const isNeutral = (text: string): boolean => !/[\p{L}\p{N}]/u.test(text);
  const read = groups
    .map((text) => (isNeutral(text) ? [...text].reverse().join("") : text))
    .reverse()
    .join("");
  // Some files name a bracket by its shape, which is mirrored in these scripts.
  return /^[^(]*\).*\(/.test(read) ? read.replace(/[()]/g, (it) => (it === "(" ? ")" : "(")) : read;
}

function textOf(pieces: readonly Run[]): string {
  const texts = pieces
    .toSorted((a, b) => a.left - b.left)
    .flatMap((piece, at, all) => {
      const before = all[at - 1];
      const gap = before ? (piece.left - before.right) / piece.size : 0;
      const isUnspaced = UNSPACED.test(piece.text[0] ?? "") && UNSPACED.test(before?.text.at(-1) ?? "");
      return gap > SPACE && !isUnspaced ? [" ", piece.text] : [piece.text];
    });
  const text = texts.some((it) => RIGHT_TO_LEFT.test(it)) ? readFromTheRight(texts) : texts.join("");
  return text
    .replace(SHAPES, (shape) => shape.normalize("NFKC"))
    .normalize("NFC")
    .trim();
}

export function runsOf(pieces: readonly Run[]): Run[] {
  const groups: { box: Run; pieces: Run[] }[] = [];
  for (const piece of withMarksAttached(pieces.filter(({ text }) => text.trim()))) {
    const group = groups.at(-1);
    if (!group || !areOnOneLine(group.box, piece) || overlapOf(group.box, piece) < -COLUMN_GAP * piece.size) {
      groups.push({ box: { ...piece }, pieces: [piece] });
      continue;
    }
    const last = group.pieces.at(-1);
    // Some programs make bold type by drawing the text twice.
    if (last?.text === piece.text && Math.abs(last.left - piece.left) < 0.1 * piece.size) continue;
    group.pieces.push(piece);
    group.box.left = Math.min(group.box.left, piece.left);
    group.box.right = Math.max(group.box.right, piece.right);
  }
  return groups.map(({ box, pieces }) => ({ ...box, text: textOf(pieces) }));
}

/** The middle value, or 0 if there is none. */
export function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
