import { Languages, Lightbulb, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { ShownHelp } from "@/lib/engine/protocol/word-help";
import { useTable, type ShownTurn } from "./table-context";

export interface HelpControl {
  key: string;
  label: string;
  Icon: LucideIcon;
  run: () => void;
  isPressed?: boolean;
  isDisabled?: boolean;
}

/**
 * A hint is a command, so every screen that shows the sentences follows it. Meanings are asked for word by word, and
 * only this screen knows of it.
 */
export function useHelpControls(
  turn: ShownTurn,
  help: ShownHelp | null,
): { controls: HelpControl[]; hasMeanings: boolean } {
  const { t } = useTranslation("screen");
  const { send, mayAct } = useTable();
  const showing = turn.showings.length - 1;
  const [askedAt, setAskedAt] = useState<number>();
  const hasMeanings = askedAt === showing;
  const { sentences = [], stems = [], hintsLeft = 0 } = help ?? {};
  const controls: (HelpControl | false)[] = [
    mayAct &&
      sentences.length + hintsLeft > 1 && {
        key: "H",
        label: t("control.hint"),
        Icon: Lightbulb,
        run: () => send({ type: "hint", turn: turn.number, showing, number: turn.hints + 1 }),
        isDisabled: hintsLeft === 0,
      },
    [...sentences, ...stems].some(({ meaning }) => meaning) && {
      key: "L",
      label: t("control.meanings"),
      Icon: Languages,
      run: () => setAskedAt(hasMeanings ? undefined : showing),
      isPressed: hasMeanings,
    },
  ];
  return { controls: controls.filter((control) => control !== false), hasMeanings };
}
