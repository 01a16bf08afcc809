import type { LucideIcon } from "lucide-react";
import { memo, type ReactNode } from "react";

/** The stage has a dozen of these, whose shapes need not be compared again at each key. */
export const ButtonIcon = memo(function ButtonIcon({ Icon }: { Icon: LucideIcon }): ReactNode {
  return <Icon aria-hidden />;
});
