import type { ReactNode } from "react";
import type { Example } from "@/lib/games/live/how-to-play";

/** The strokes of each picture, in the order that someone would draw them, with the colours of the finished picture. */
const STROKES: Record<Example, [path: string, fill: string][]> = {
  rocket: [
    ["M50 5C70 22 70 50 65 72H35C30 50 30 22 50 5z", "#e6ecff"],
    ["M33 50 18 68v14l17-10M67 50l15 18v14L65 72", "#ff6b5e"],
    ["M50 29a9 9 0 1 1-.1 0z", "#66bfff"],
    ["M41 72q-2 14 9 24q11-10 9-24z", "#ffc53d"],
  ],
  snowman: [
    ["M50 49a23 23 0 1 1-.1 0z", "#e2f4ff"],
    ["M50 17a17 17 0 1 1-.1 0z", "#e2f4ff"],
    ["M30 20h40M39 20V4h22v16", "#9061ff"],
    ["M28 64 9 52m63 12 19-12M44 30v1m12-1v1M50 64v1m0 11v1M49 37l15 4-15 2z", "#ffab47"],
  ],
  zibble: [
    ["M16 90V54C16 14 84 14 84 54v36l-17-8-17 10-17-10z", "#6fe08a"],
    ["M36 27 27 7m37 20 9-20", "none"],
    ["M32 42a7 7 0 1 1-.1 0zM50 35a7 7 0 1 1-.1 0zM68 42a7 7 0 1 1-.1 0zM32 49v.1M50 42v.1M68 49v.1", "#fff"],
    ["M36 65q14 16 28 0z", "#ff7a93"],
  ],
};

interface Props {
  example: Example;
  /** Makes it a sketch with no colours, of which this share has been drawn. */
  sketched?: number;
}

/** It is drawn here, and not fetched, so that a demonstration needs no network. */
export function ExamplePicture({ example, sketched }: Props): ReactNode {
  const strokes = STROKES[example];
  const drawn = strokes.slice(0, Math.ceil(strokes.length * (sketched ?? 1)));
  return (
    <svg viewBox="0 0 100 100" className="example-picture">
      {drawn.map(([path, fill]) =>
        sketched === undefined ? (
          <path key={path} d={path} fill={fill} />
        ) : (
          <path key={path} d={path} fill="none" pathLength={1} className="example-stroke" />
        ),
      )}
    </svg>
  );
}
