"use client";

import * as Radix from "@radix-ui/react-dropdown-menu";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface Props {
  button: ReactNode;
  /** Where the focus goes when the menu closes, if not back to its button. */
  onClosed?: () => void;
  children: ReactNode;
}

export function Menu({ button, onClosed, children }: Props): ReactNode {
  const { i18n } = useTranslation("sets");
  return (
    <Radix.Root dir={i18n.dir()} modal={false}>
      <Radix.Trigger asChild>{button}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="card z-30 max-h-(--radix-dropdown-menu-content-available-height) max-w-[95vw] min-w-52 overflow-y-auto p-1"
          onCloseAutoFocus={(event) => {
            if (!onClosed) return;
            event.preventDefault();
            onClosed();
          }}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ItemProps {
  Icon: LucideIcon;
  /** The keyboard shortcut that does the same. */
  keys?: string;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ Icon, keys, onSelect, children }: ItemProps): ReactNode {
  return (
    <Radix.Item
      onSelect={onSelect}
      className="flex min-h-9 cursor-pointer items-center gap-2 rounded-xl px-3 font-bold outline-none data-highlighted:bg-accent data-highlighted:text-white"
    >
      <Icon aria-hidden className="size-4 shrink-0" />
      {children}
      {keys && <kbd className="ms-auto ps-4 font-sans text-sm font-medium">{keys}</kbd>}
    </Radix.Item>
  );
}
