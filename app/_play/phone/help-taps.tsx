import type { ReactNode } from "react";
import { unlessDoubleTap } from "@/app/_play/shared/double-tap";
import type { HelpControl } from "@/app/_play/shared/use-help-controls";

/** They stand beside the word, because a phone has no height to spare for another row of buttons. */
export function HelpTaps({ controls }: { controls: HelpControl[] }): ReactNode {
  return (
    <div className="flex shrink-0 flex-col justify-center gap-1">
      {controls.map(({ key, label, Icon, run, isPressed, isDisabled }) => (
        <button
          key={key}
          type="button"
          disabled={isDisabled}
          aria-pressed={isPressed}
          className="flex min-h-11 min-w-16 touch-manipulation flex-col items-center justify-center rounded-xl border border-gold bg-gold-wash px-1 text-xs leading-tight font-black disabled:opacity-50 aria-pressed:bg-gold"
          onClick={(event) => unlessDoubleTap(key, event, run)}
        >
          <Icon aria-hidden className="size-5" />
          {label}
        </button>
      ))}
    </div>
  );
}
