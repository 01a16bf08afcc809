/** Boxes and font sizes are in millimetres. */
interface Box {
  width: number;
  height: number;
}

export const LINE_HEIGHT = 1.25;
const STEP = 0.2;
/** Text that does not fit even at this size has to be cut short. */
export const SMALLEST = 1.4;
/** A word is hyphenated across lines rather than set smaller than this. */
const SMALLEST_UNBROKEN = 3;
const SPACE_EMS = 0.33;
/** The room that a hyphenated word can leave unused on each line. */
const SYLLABLE_EMS = 3;

/** Scripts that put no spaces between words, and may break anywhere. */
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\u30fc\uff00-\uff60]/u;

/** Estimates a bold character's width. The estimate is generous, because the computer's font is unknown. */
function emsOf(character: string): number {
  if (/[\p{Mn}\p{Cf}]/u.test(character)) return 0;
  if (/[ijlt.,'!-]/.test(character)) return 0.4;
  if (/[mwжмфшщыюæœ\p{Lu}]/u.test(character)) return /[WMЖМФШЩЫЮÆŒ]/.test(character) ? 1.2 : 0.9;
  if (/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\d]/u.test(character)) return 0.62;
  if (/\p{Extended_Pictographic}/u.test(character)) return 1.4;
  return /[\p{sc=Arabic}\p{sc=Thai}\p{sc=Devanagari}]/u.test(character) ? 0.75 : 1.05;
}

/** The widths, in ems, of the pieces between which a line may break, each with the space before it. */
function piecesOf(text: string): { gap: number; ems: number }[] {
  return text.split(" ").flatMap((word) =>
    (UNSPACED_SCRIPT.test(word) ? [...word] : [word]).map((piece, index) => ({
      gap: index === 0 ? SPACE_EMS : 0,
      ems: [...piece].reduce((sum, character) => sum + emsOf(character), 0),
    })),
  );
}

/**
 * The largest font size at which the text fits the box. The size is estimated rather than measured, so that the
 * server can send a finished page and the browser need not lay out thousands of slips twice.
 */
export function fittingSize(text: string, box: Box, largest: number): number {
  const pieces = piecesOf(text);
  const widest = Math.max(...pieces.map(({ ems }) => ems));
  const fits = (size: number): boolean => {
    const line = box.width / size;
    if (widest > line && size > SMALLEST_UNBROKEN) return false;
    let lines = 0;
    let used = Infinity;
    for (const { gap, ems } of pieces) {
      if (used + gap + ems <= line) used += gap + ems;
      else {
        lines += ems <= line ? 1 : Math.ceil(ems / (line - SYLLABLE_EMS));
        // A hyphenated word has its lines to itself.
        used = ems;
      }
    }
    return lines * LINE_HEIGHT * size <= box.height;
  };
  let size = largest;
  while (size > SMALLEST && !fits(size)) size = Math.round((size - STEP) * 10) / 10;
  return size;
}
