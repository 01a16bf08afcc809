import type { ReactNode } from "react";
import { NotStartedText } from "./not-started-text";
import { UntilHydrated } from "./until-hydrated";

/** For a page of Next. It goes once the page's scripts have started. */
export function NotStartedNotice(): ReactNode {
  return (
    <UntilHydrated>
      <NotStartedText />
    </UntilHydrated>
  );
}
