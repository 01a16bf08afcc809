"use client";

import { Circle, Square, Triangle } from "lucide-react";
import type { ReactNode } from "react";
import { Emoji } from "@/app/_ui/emoji";
import { CutPage, type PaperGrid } from "@/app/_ui/print/paper";
import { SLIP_COLOURS, WordText } from "@/app/_ui/word-text";
import { LINE_HEIGHT, SMALLEST } from "@/lib/sets/print/fit-text";
import type { Breaks } from "@/lib/text/breaks";
import type { Level } from "@/lib/text/level";

const LEVEL_SHAPES = { simple: Circle, hard: Triangle, phrase: Square };
const LOOKS = { term: "font-extrabold", clue: "text-start", plain: "", emoji: "" };

/** A text, with the size at which it fits its part of a slip. Lengths are in millimetres. */
export interface FittedLine {
  look: keyof typeof LOOKS;
  text: string;
  language: string;
  size: number;
  height: number;
  breaks: Breaks;
  /** Stands before a clue. */
  icon?: string;
}

export interface PrintedSlip {
  level: Level;
  picture?: { id: string; term: string; height: number };
  lines: FittedLine[];
}

function Line({ look, text, language, size, height, breaks, icon = "" }: FittedLine): ReactNode {
  const lines = Math.floor(height / (size * LINE_HEIGHT));
  const pictured = {
    emoji: <Emoji emoji={text} />,
    clue: (
      <>
        <Emoji emoji={icon} label="" /> {text}
      </>
    ),
  };
  // Clipping would take the tops off tall accents, so it is only for text that may not fit at all.
  return (
    <p
      className={`w-full wrap-anywhere ${size > SMALLEST ? "" : "line-clamp-1"} ${LOOKS[look]}`}
      style={{ fontSize: `${size}mm`, lineHeight: LINE_HEIGHT, WebkitLineClamp: lines }}
    >
      <WordText language={language} breaks={breaks} className="block">
        {look === "emoji" || look === "clue" ? pictured[look] : text}
      </WordText>
    </p>
  );
}

interface Props {
  slips: PrintedSlip[];
  grid: PaperGrid;
  hasColour: boolean;
  levelNames: Record<Level, string>;
}

/** It is a client component so that the server keeps only the data of 5,000 slips, and not their elements. */
export function SlipPage({ slips, grid, hasColour, levelNames }: Props): ReactNode {
  return (
    <CutPage grid={grid}>
      {slips.map(({ level, picture, lines }, index) => {
        const Shape = LEVEL_SHAPES[level];
        return (
          <li
            key={index}
            className={`flex flex-col items-center justify-center px-[2mm] pt-[1.5mm] pb-[4.5mm] text-center ${hasColour ? SLIP_COLOURS[level] : ""}`}
          >
            {picture && (
              <img
                src={`/api/pictures/${picture.id}`}
                alt={picture.term}
                className="w-full object-contain"
                style={{ height: `${picture.height}mm` }}
              />
            )}
            {lines.map((line, place) => (
              <Line key={place} {...line} />
            ))}
            <span className="absolute start-[2mm] bottom-[1mm] flex items-center gap-[1mm] text-[7pt] text-ink-soft">
              <Shape aria-hidden className="size-[2.2mm] fill-current" />
              {levelNames[level]}
            </span>
          </li>
        );
      })}
    </CutPage>
  );
}
