import type { ReactNode } from "react";
import type { Breaks } from "@/lib/text/breaks";
import { directionOf } from "@/lib/text/language";
import type { Level } from "@/lib/text/level";
import { Hyphenated } from "./hyphenated";

export const SLIP_COLOURS: Record<Level, string> = {
  simple: "bg-slip-simple",
  hard: "bg-slip-hard",
  phrase: "bg-slip-phrase",
};

/** Text in a language of its own, which fonts, screen readers and the writing direction all follow. */
export function WordText({
  language,
  breaks,
  className,
  children,
}: {
  language: string;
  /** Where the long words may be hyphenated. */
  breaks?: Breaks;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span lang={language || undefined} dir={language ? directionOf(language) : "auto"} className={className}>
      {breaks?.length && typeof children === "string" ? (
        <Hyphenated text={children} breaks={breaks} />
      ) : (
        children
      )}
    </span>
  );
}
