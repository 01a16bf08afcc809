// Finds the largest size at which `content` fits in `box`, with as few layouts as it can.
import { RUNG, bestRung } from "./best-rung";

/** A long word is hyphenated rather than shrunk below this share of its largest size, or below one rem. */
const UNBROKEN_SHARE = 0.16;
/** A hyphenated word is set only this many times larger, since a tower of syllables is hard to read. */
const HYPHENATED_GROWTH = 1.25;
/** In rem. Text with no place for a hyphen shrinks at least this far before it is broken anywhere. */
const SMALLEST_UNBROKEN = 0.75;
const STEPS = 8;
/** A second line would not let a word be larger if one line fills this share of the height. */
const ONE_LINE_SHARE = 0.7;

export interface Sizing {
  /** The largest font size, in rem. Size everything inside in em. */
  max: number;
  /** The content is mostly a single line, whose size can be worked out with no search. */
  isOneLine?: boolean;
  /**
   * The content keeps the largest font size and is drawn smaller, which spares the browser setting its text again for
   * each size that is tried. It suits content that changes during a turn, has no floor in rem, and does not move.
   */
  isScaled?: boolean;
}

const readableSize = (max: number): number => Math.max(1, max * UNBROKEN_SHARE);
const rungOf = (size: number, max: number): number => Math.max(0, Math.log(size / max) / Math.log(RUNG));

/**
 * Fills the box with no line broken, and returns false if broken lines could be larger. A word that takes the size of
 * the last one costs a single layout.
 */
function fitUnbroken(box: HTMLElement, content: HTMLElement, max: number): boolean {
  const last = parseFloat((content.style.fontSize ||= `${max}rem`));
  content.style.width = "max-content";
  // One pixel is kept spare, since the browser rounds what it measures.
  const across = (last * box.clientWidth) / (content.offsetWidth + 1);
  const down = (last * box.clientHeight) / content.offsetHeight;
  const size = Math.min(across, down);
  if (!(size >= readableSize(max) && across >= Math.min(max, down * ONE_LINE_SHARE))) return false;
  content.style.fontSize = `${max * RUNG ** Math.ceil(rungOf(size, max))}rem`;
  return content.offsetWidth <= box.clientWidth && content.offsetHeight <= box.clientHeight;
}

function search(box: HTMLElement, content: HTMLElement, { max, isScaled }: Sizing): void {
  let scale = Number(content.style.scale) || 1;
  const resize = (size: number): void => {
    content.style.fontSize = `${isScaled ? max : size}rem`;
    if (!isScaled) return;
    scale = size / max;
    content.style.scale = String(scale);
    // It is laid out this much wider than the box, and so is drawn as wide.
    content.style.insetInline = `${50 - 50 / scale}%`;
  };
  const height = (): number => content.offsetHeight * scale;
  const fitsAcross = (size: number): boolean => {
    resize(size);
    return content.scrollWidth <= content.clientWidth;
  };
  const fits = (size: number): boolean => fitsAcross(size) && height() <= box.clientHeight;
  const excessAt = (size: number): number => {
    const across = fitsAcross(size) ? 0 : content.scrollWidth / content.clientWidth;
    return Math.max(across, Math.max(1, height()) / Math.max(1, box.clientHeight));
  };
  content.style.overflowWrap = "normal";
  content.style.hyphens = "none";
  content.style.width = "";
  const readable = readableSize(max);
  const last = Math.round(rungOf((parseFloat(content.style.fontSize) || max) * scale, max));
  const rung = bestRung((it) => excessAt(max * RUNG ** it), last, Math.floor(rungOf(readable, max)));
  if (rung !== undefined) return resize(max * RUNG ** rung);
  let [low, high] = [0.2, max];
  if (!fitsAcross(readable)) {
    content.style.hyphens = "manual";
    high = Math.min(max, readable * HYPHENATED_GROWTH);
    if (!fitsAcross(Math.min(SMALLEST_UNBROKEN, max * UNBROKEN_SHARE)))
      content.style.overflowWrap = "anywhere";
  }
  for (let step = 0; step < STEPS; step++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}

/** The stage's stylesheet stops transforms during the search, or a slip that is flying in would measure too small. */
export function fit(box: HTMLElement, content: HTMLElement, sizing: Sizing): void {
  const { max, isOneLine, isScaled } = sizing;
  if (!content.hasChildNodes() || (isOneLine && fitUnbroken(box, content, max))) return;
  content.toggleAttribute("data-measuring", !isScaled);
  search(box, content, sizing);
  content.toggleAttribute("data-measuring", false);
}
