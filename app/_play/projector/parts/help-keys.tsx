import type { ReactNode } from "react";
import { unlessDoubleTap } from "@/app/_play/shared/double-tap";
import type { HelpControl } from "@/app/_play/shared/use-help-controls";
import { useKeys } from "@/app/_play/shared/use-keys";
import { ButtonIcon } from "./button-icon";
import { KeyCap } from "./key-cap";

/** They stand beside the word, because they are the explainers' and the row of controls is the referee's. */
export function HelpKeys({ controls }: { controls: HelpControl[] }): ReactNode {
  useKeys((key, event) => {
    const control = controls.find((it) => it.key === key);
    if (control && !control.isDisabled) unlessDoubleTap(key, event, control.run);
    return Boolean(control);
  });
  return (
    <div className="flex shrink-0 flex-col justify-center gap-2.5">
      {controls.map(({ key, label, Icon, run, isPressed, isDisabled }) => (
        <button
          key={key}
          type="button"
          // A hint is the one thing that an explainer who is stuck needs to see.
          data-spare={isPressed === undefined ? undefined : ""}
          className="stage-button min-h-11 px-3 aria-pressed:bg-gold"
          disabled={isDisabled}
          aria-pressed={isPressed}
          aria-keyshortcuts={key}
          // The focus stays where it is, or Space would press this button again and not pause.
          onMouseDown={(event) => event.preventDefault()}
          onClick={(event) => unlessDoubleTap(key, event, run)}
        >
          <ButtonIcon Icon={Icon} />
          <span className="grow text-start max-sm:sr-only">{label}</span>
          <KeyCap name={key} />
        </button>
      ))}
    </div>
  );
}
