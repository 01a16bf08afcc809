import type { ReactNode } from "react";

/** The part of a phone's screen that may be too long. The buttons under it stay under the thumb. */
export function Scroll({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      tabIndex={0}
      className="flex min-h-0 grow basis-0 flex-col gap-2 overflow-y-auto focus-visible:-outline-offset-4"
    >
      {children}
    </div>
  );
}
