import type { ReactNode } from "react";
import { emojiParts } from "@/lib/text/emoji";

/**
 * Shows emoji as the app's own pictures, as large as the text around them, and any other text as it is. Each picture's
 * alternative text is its emoji, which is what gets copied, read aloud, or shown if the picture cannot be fetched.
 */
export function Emoji({
  emoji,
  className,
  label,
  isLazy,
}: {
  emoji: string;
  className?: string;
  /** What a screen reader says in place of the emoji's own names. An empty label hides the pictures from it. */
  label?: string;
  /** For a long page: each picture is fetched when it is about to be seen. */
  isLazy?: boolean;
}): ReactNode {
  if (!emoji) return null;
  return (
    <span
      role={label ? "img" : undefined}
      aria-label={label || undefined}
      aria-hidden={label === "" || undefined}
      className={className}
    >
      {emojiParts(emoji).map(({ text, url }, index) =>
        // At the usual priority, React would put a preload of every picture ahead of the page.
        url ? (
          <img
            key={index}
            src={url}
            fetchPriority="low"
            loading={isLazy ? "lazy" : undefined}
            alt={text}
            draggable={false}
            className="emoji"
          />
        ) : (
          text
        ),
      )}
    </span>
  );
}
