import type { ReactNode } from "react";
import { breaksIn } from "@/lib/text/hyphenation";
import { WordText } from "../word-text";

/** `WordText` for a page that the server renders, which can look up where its long words are hyphenated. */
export async function PrintedText({
  language,
  className,
  children,
}: {
  language: string;
  className?: string;
  children: ReactNode;
}): Promise<ReactNode> {
  const breaks = typeof children === "string" ? await breaksIn(children, language) : [];
  return (
    <WordText language={language} breaks={breaks} className={className}>
      {children}
    </WordText>
  );
}
