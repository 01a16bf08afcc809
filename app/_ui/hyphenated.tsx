import type { ReactNode } from "react";
import { breakPoints, type Breaks } from "@/lib/text/breaks";

/** Marks the places in a text where a hyphen may go. The style sheet supplies the hyphens, so that they are never copied. */
export function withHyphens(text: string, points: number[]): ReactNode {
  const inside = points.filter((point) => point >= 0 && point < text.length);
  return [0, ...inside].flatMap((start, at) => [
    at > 0 && <span key={at} className="soft-hyphen" />,
    text.slice(start, inside[at]),
  ]);
}

/** Each long word is a box, so that it moves to the next line whole, and is hyphenated only if no line can hold it. */
export function Hyphenated({ text, breaks }: { text: string; breaks: Breaks }): ReactNode {
  return text.split(/( )/).map((word, index) => {
    const points = breakPoints(word, breaks);
    if (points.length === 0) return word;
    return (
      <span key={index} className="inline-block">
        {withHyphens(word, points)}
      </span>
    );
  });
}
