"use client";

import type { ReactNode } from "react";
import type { Style } from "@/app/_ui/button-class";
import { ButtonLink } from "@/app/_ui/button-link";
import { SiblingTabs } from "@/lib/client/sibling-tabs";

/** How long a tab that is allowed to close takes to do so. */
const CLOSING_MS = 300;

interface Props extends Style {
  gameId: string;
  /** The game's only table. A game at several tables has no host. */
  tableId: string | undefined;
  /** Is asked first, and may keep the visitor on this page. */
  mayGo?: () => Promise<boolean>;
  children: ReactNode;
}

/** Returns to the tab that runs the game, if there is one. A second copy of the game could only watch. */
export function BackToGame({ gameId, tableId, mayGo, children, ...style }: Props): ReactNode {
  const href = `/screen/${gameId}`;
  const go = async (): Promise<void> => {
    if (mayGo && !(await mayGo())) return;
    if (tableId && (await SiblingTabs.isHosted(tableId))) {
      close();
      // A browser lets a page close only a tab that was opened for it. Any other tab takes the game over.
      await new Promise((resolve) => setTimeout(resolve, CLOSING_MS));
      if (closed) return;
      SiblingTabs.dismissHost(tableId);
    }
    location.assign(href);
  };
  return (
    <ButtonLink
      {...style}
      href={href}
      onNavigate={(event) => {
        event.preventDefault();
        void go();
      }}
    >
      {children}
    </ButtonLink>
  );
}
