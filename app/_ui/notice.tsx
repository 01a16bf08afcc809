import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { ReactNode } from "react";
import { NoticeBox, type NoticeProps } from "./notice-box";

const ICONS = { problem: CircleAlert, done: CircleCheck, note: Info };

/** Renders nothing without a message. */
export function Notice({ tone, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <NoticeBox tone={tone} icon={<Icon aria-hidden className="mt-0.5 size-5 shrink-0" />}>
      {children}
    </NoticeBox>
  );
}
