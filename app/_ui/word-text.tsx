import type { ReactNode } from "react";
import { directionOf } from "@/lib/text/language";
import type { Level } from "@/lib/text/level";

export const SLIP_COLOURS: Record<Level, string> = {
  simple: "bg-slip-simple",
  hard: "bg-slip-hard",
  phrase: "bg-slip-phrase",
};

/** Text in a language of its own, which fonts, screen readers and the writing direction all follow. */
export function WordText({
  language,
  className,
  children,
}: {
  language: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span lang={language || undefined} dir={language ? directionOf(language) : "auto"} className={className}>
      {children}
    </span>
  );
}
