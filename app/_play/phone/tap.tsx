import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { unlessDoubleTap } from "@/app/_play/shared/double-tap";
import { useTable } from "@/app/_play/shared/table-context";
import type { TableCommand } from "@/lib/engine/commands";
import type { Phone } from "./use-phone";

/** Inside `data-compact` the buttons are lower, to leave room for what the explainer can say. */
const LOOKS = {
  main: "min-h-20 bg-(--key) text-2xl text-(--key-text) shadow-[0_var(--lift)_0_var(--key-edge)]",
  good: "min-h-24 bg-good text-3xl text-white shadow-card in-data-compact:min-h-16",
  plain:
    "min-h-14 bg-card shadow-[0_calc(var(--lift)/2)_0_var(--edge)] text-lg in-data-compact:min-h-11 in-data-compact:text-base",
  bad: "min-h-14 bg-bad-wash shadow-[0_calc(var(--lift)/2)_0_var(--edge)] text-lg text-bad in-data-compact:min-h-11 in-data-compact:text-base",
};

export function tapClass(look: keyof typeof LOOKS): string {
  return `flex min-w-0 flex-1 touch-manipulation items-center justify-center gap-2 rounded-(--round) px-2 leading-tight font-black wrap-anywhere active:brightness-90 disabled:opacity-50 [&_svg]:size-[1.1em] [&_svg]:shrink-0 ${LOOKS[look]}`;
}

interface Props {
  phone: Phone;
  command: TableCommand;
  look?: keyof typeof LOOKS;
  Icon?: LucideIcon;
  isDisabled?: boolean;
  children: ReactNode;
}

/** A large button that sends a command. It is left out if this device may not send that command. */
export function TapButton({ phone, command, look = "plain", Icon, isDisabled, children }: Props): ReactNode {
  const { send } = useTable();
  if (!phone.may(command)) return null;
  // Buttons share one source, because the second half of a double tap lands on whichever has taken this one's place.
  // Each side's button has its own, since two sides can guess at once.
  const source = command.type === "guess" && command.by ? `side ${command.by.join()}` : "tap";
  return (
    <button
      type="button"
      disabled={isDisabled}
      className={tapClass(look)}
      onClick={(event) => unlessDoubleTap(source, event, () => send(command))}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function TapRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex shrink-0 gap-2 empty:hidden">{children}</div>;
}
