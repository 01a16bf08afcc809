import type { ReactNode } from "react";
import type { Paper } from "@/lib/sets/print/options";

const MARGIN_MM = 12;
const PAPER_MM: Record<Paper, { width: number; height: number }> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** This area fits both A4 and Letter, so the slips come out the same size whichever paper is in the printer. */
const CUT_AREA_MM = { width: 185, height: 252 };

/** Sets the paper for the printer and for the preview. */
export function PaperStyle({ paper }: { paper: Paper }): ReactNode {
  const { width, height } = PAPER_MM[paper];
  // The empty margin boxes keep the browser's own header and footer, with the page's address, off the paper.
  const css = `
    @page {
      size: ${paper} portrait;
      margin: ${MARGIN_MM}mm;
      @top-center { content: ""; }
      @bottom-center { content: counter(page) " / " counter(pages); font: 8pt sans-serif; }
    }
    @media print { body { background: none; } }
    @media screen { [data-page] { width: ${width}mm; min-height: ${height}mm; padding: ${MARGIN_MM}mm; } }`;
  return <style>{css}</style>;
}

/** Starts a new page, and runs on to further ones if it must. */
export function Page({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      data-page
      className="bg-white [print-color-adjust:exact] not-first:break-before-page not-print:mx-auto not-print:mb-6 not-print:shadow-card not-print:[content-visibility:auto]"
    >
      {children}
    </div>
  );
}

export interface PaperGrid {
  columns: number;
  rows: number;
}

export function pieceSize({ columns, rows }: PaperGrid): { width: number; height: number } {
  return { width: CUT_AREA_MM.width / columns, height: CUT_AREA_MM.height / rows };
}

/** A page of equal pieces that share their edges, so that one cut serves two. */
export function CutPage({ grid, children }: { grid: PaperGrid; children: ReactNode }): ReactNode {
  const { width, height } = pieceSize(grid);
  return (
    <Page>
      <ul
        className="grid justify-center p-px *:relative *:-ms-px *:-mt-px *:overflow-hidden *:border *:border-dashed *:border-ink-soft"
        style={{ gridTemplateColumns: `repeat(${grid.columns}, ${width}mm)`, gridAutoRows: `${height}mm` }}
      >
        {children}
      </ul>
    </Page>
  );
}
