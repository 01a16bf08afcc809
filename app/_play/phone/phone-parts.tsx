// These use no hook, so that the server can write the student's page with them before its script has come.
import type { ReactNode } from "react";
import { Emoji } from "@/app/_ui/emoji";
import { directionOf } from "@/lib/text/language";
import type { Theme } from "@/lib/themes";

/** The large picture of a screen, on a disc that sets it off from any team's colour. */
export function Picture({ emoji }: { emoji: string }): ReactNode {
  return (
    <Emoji
      key={emoji}
      emoji={emoji}
      label=""
      className="stage-land flex shrink-0 rounded-full bg-white p-[0.25em] text-[min(9dvh,5rem)] shadow-card calm:text-3xl"
    />
  );
}

export function Message({
  picture,
  title,
  children,
}: {
  picture: string;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="my-auto flex flex-col items-center gap-3 text-center text-lg wrap-anywhere">
      <Picture emoji={picture} />
      <h2 aria-live="polite" className="headline text-3xl leading-tight">
        {title}
      </h2>
      {children}
    </div>
  );
}

/** The main area scrolls on a very small phone, so it takes focus to let a keyboard scroll it. */
export function PhoneMain({ children }: { children: ReactNode }): ReactNode {
  return (
    <main
      tabIndex={0}
      className="flex min-h-0 grow flex-col gap-2 overflow-y-auto p-3 focus-visible:-outline-offset-4"
    >
      {children}
    </main>
  );
}

interface FrameProps {
  theme: Theme;
  locale: string;
  /** The number of a team's colour. */
  colour?: number;
  children: ReactNode;
}

export function PhoneFrame({ theme, locale, colour, children }: FrameProps): ReactNode {
  return (
    <div
      data-phone
      data-stage={theme}
      data-team={colour}
      lang={locale}
      dir={directionOf(locale)}
      className="stage fixed inset-0 select-none"
    >
      <div className="mx-auto flex h-full max-w-3xl flex-col">{children}</div>
    </div>
  );
}
