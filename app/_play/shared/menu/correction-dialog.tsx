import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { OutcomeChip } from "@/app/_ui/outcome";
import { toggled } from "@/app/_ui/toggled";
import { formatOf } from "@/lib/engine/format-of";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import type { MarkedOutcome } from "@/lib/engine/state";
import type { TurnRecord } from "@/lib/engine/view-types";
import { SideBadge, useSideName } from "../side";
import { byName } from "../side-keys";
import { useTable } from "../table-context";

interface Props {
  turn: TurnRecord<ShownWord>;
  showing: number;
  onClose: () => void;
}

export function CorrectionDialog({ turn, showing, onClose }: Props): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { view, send, info } = useTable();
  const nameOf = useSideName();
  const { word, guessedBy = [] } = turn.showings[showing] ?? {};
  const [by, setBy] = useState(guessedBy);
  const { isSport, isSimultaneous, mayGiveUp, namesGuessers } = formatOf(view);
  const outcomes: MarkedOutcome[] = [
    "guessed",
    "passed",
    "timedOut",
    "fouled",
    ...(mayGiveUp ? (["givenUp"] as const) : []),
    ...(isSport ? (["removed"] as const) : []),
  ];
  const choose = (outcome: MarkedOutcome): void => {
    send({ type: "correct", turn: turn.number, showing, outcome, by });
    onClose();
  };
  return (
    <Dialog
      title={
        word ? t("correct.title", { word: word.term }) : t("correct.titleFolded", { number: showing + 1 })
      }
      onClose={onClose}
      isWide={namesGuessers}
    >
      {namesGuessers && (
        <fieldset className="flex flex-wrap gap-1.5">
          <legend className="mb-2 font-bold">{t("correct.who")}</legend>
          {byName(turn.guessingSides, view, nameOf, info.locale).map((side) => (
            <Button
              key={side}
              size="small"
              className="max-w-56"
              look={by.includes(side) ? "primary" : "secondary"}
              aria-pressed={by.includes(side)}
              onClick={() => setBy(toggled(by, side))}
            >
              <SideBadge side={side} />
            </Button>
          ))}
        </fieldset>
      )}
      <div className="grid grid-cols-2 gap-2">
        {outcomes.map((outcome) => (
          <Button
            key={outcome}
            size="large"
            className="px-2!"
            disabled={outcome === "guessed" && isSimultaneous && by.length === 0}
            onClick={() => choose(outcome)}
          >
            <OutcomeChip outcome={outcome}>{t(`rules:outcome.${outcome}`)}</OutcomeChip>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
