import type { Page } from "@playwright/test";

/** Runs in the page, so it can use nothing from outside itself. */
function findFaults() {
  const SMALLEST_BUTTON_PX = 12;
  /** A longer run of letters is no real word, and may break anywhere. */
  const WORD = /(?<!\p{L})\p{L}{2,24}(?!\p{L})/gu;
  const faults = new Set<string>();
  const range = document.createRange();
  const boxesOf = (node: Node, start: number, end: number) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };

  /** Text inside a box that scrolls can be reached, so only the boxes within that one can cut it. */
  function isCut(line: DOMRect, element: Element) {
    const middle = (line.top + line.bottom) / 2;
    for (let box: Element | null = element; box && box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isOutside = line.left < left - 1 || line.right > right + 1;
      if (/auto|scroll/.test(overflowX + overflowY)) return box.matches("main") && isOutside;
      if (overflowX !== "visible" && (isOutside || middle < top || middle > bottom)) return true;
    }
    return line.left < -1 || line.right > innerWidth + 1;
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, element] = [node.textContent!, node.parentElement!];
    // A cell of the editor and an excerpt show the start of a text that is a press away. Paper is not a phone.
    const isExempt = element.closest("[role=gridcell], [data-excerpt], [data-page], select, textarea, svg");
    if (!text.trim() || isExempt || !element.checkVisibility({ opacityProperty: true })) continue;
    const hider = element.closest("[class*=sr-only]");
    if (hider && hider.clientWidth <= 1 && getComputedStyle(hider).position === "absolute") continue;

    const style = getComputedStyle(element);
    if (boxesOf(node, 0, text.length).some((line) => isCut(line, element))) faults.add(`Cut off: ${text}`);
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const lines = new Set(boxesOf(node, index, index + word.length).map(({ top }) => Math.round(top / 8)));
      if (lines.size > 1) faults.add(`Broken across lines: ${word}`);
    }
    // Fitted text is as large as its box allows, and `expectFits` has a floor for it.
    const isButton = element.closest("button") && !element.closest("kbd, [data-fit]");
    if (isButton && parseFloat(style.fontSize) < SMALLEST_BUTTON_PX) faults.add(`Too small: ${text}`);
  }

  const pen = document.createElement("canvas").getContext("2d")!;
  const ARROW_PX = 16;
  for (const select of document.querySelectorAll("select")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const text = select.selectedOptions[0]?.text ?? "";
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW_PX;
    pen.font = font;
    if (select.checkVisibility() && pen.measureText(text).width > room + 1) faults.add(`Cut off: ${text}`);
  }
  return [...faults];
}

/** Each text that is clipped, off the side of the window, broken inside a word, or too small for its button. */
export async function unreadableText(page: Page) {
  await page.evaluate(() => document.fonts.ready);
  return page.evaluate(findFaults);
}
