import { Undo2, type LucideIcon } from "lucide-react";
import { use, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { unlessDoubleTap } from "@/app/_play/shared/double-tap";
import { TableContext } from "@/app/_play/shared/table-context";
import { useKeys } from "@/app/_play/shared/use-keys";
import { Button } from "@/app/_ui/button";
import { KeyCap } from "./key-cap";

/** More buttons than this beside the main one are made smaller. */
const MOST_AT_FULL_SIZE = 5;
/** The keys that press the main button. PageDown is a presentation clicker's "forward". */
export const ONWARD = ["Space", "PageDown", "ArrowRight", "Enter"];

export interface Control {
  label: string;
  /** The keys that press the button, which shows the first of them. */
  keys: string[];
  Icon?: LucideIcon;
  run: () => void;
  isMain?: boolean;
  isDisabled?: boolean;
}

/** Makes both the buttons and their keyboard shortcuts from one list. At a table it adds Undo. */
export function Controls({ controls }: { controls: (Control | false)[] }): ReactNode {
  const { t, i18n } = useTranslation("screen");
  const table = use(TableContext);
  const mayAct = table?.mayAct ?? true;
  const undo = table !== null && {
    label: t("control.undo"),
    keys: ["U"],
    Icon: Undo2,
    run: () => table.send({ type: "undo", version: table.version }),
    isDisabled: !table.canUndo,
  };
  const all: Control[] = mayAct ? [undo, ...controls].filter((control) => control !== false) : [];
  useKeys((key, event) => {
    const control = all.find(({ keys }) => keys.includes(key));
    if (control && !control.isDisabled) unlessDoubleTap(key, event, control.run);
    return Boolean(control);
  });
  if (!mayAct) return null;
  const others = all.filter(({ isMain }) => !isMain);
  const button = ({ label, keys, Icon, run, isMain, isDisabled }: Control, index: number): ReactNode => (
    <Button
      key={index}
      look={isMain ? "primary" : "secondary"}
      size={isMain ? "large" : others.length > MOST_AT_FULL_SIZE ? "small" : "normal"}
      className={isMain ? "shrink-0" : table ? "first:me-auto" : ""}
      disabled={isDisabled}
      aria-keyshortcuts={keys.join(" ")}
      onClick={(event) => unlessDoubleTap(isMain ? "main" : label, event, run)}
    >
      {Icon && <Icon aria-hidden />}
      <span dir={i18n.dir()}>{label}</span>
      {keys[0] && <KeyCap name={keys[0]} />}
    </Button>
  );
  // The row runs left to right in every language, to match the arrow keys and keep the main button in one corner.
  return (
    <div
      dir="ltr"
      className="flex shrink-0 items-center gap-3 portrait:sticky portrait:-bottom-3 portrait:-mb-3 portrait:flex-col portrait:items-stretch portrait:gap-2 portrait:bg-paper portrait:pb-3"
    >
      <div className="flex grow flex-wrap items-center justify-end gap-x-2 gap-y-1 portrait:*:grow portrait:*:px-2">
        {others.map(button)}
      </div>
      {all.filter(({ isMain }) => isMain).map(button)}
    </div>
  );
}
