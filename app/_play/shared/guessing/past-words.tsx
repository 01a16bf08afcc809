import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { OutcomeChip } from "@/app/_ui/outcome";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import type { TurnRecord } from "@/lib/engine/view-types";
import { TaughtWord } from "../slip";
import { useTable } from "../table-context";

/** An earlier turn's word. Its answers cannot be changed: a referee can only call a foul on it, or take that back. */
export function PastWords({ turn }: { turn: TurnRecord<ShownWord> }): ReactNode {
  const { t } = useTranslation(["guessing", "screen", "rules"]);
  const { send } = useTable();
  return turn.showings.map(({ word, outcome, count }, showing) => {
    if (!word || !outcome) return null;
    const isFoul = outcome === "fouled";
    const correction = { turn: turn.number, showing, outcome: isFoul ? "guessed" : "fouled" } as const;
    return (
      <div key={showing} className="flex flex-wrap items-center gap-3">
        <div className="flex">
          <TaughtWord word={word} />
        </div>
        <p className="me-auto text-lg">
          <OutcomeChip outcome={outcome}>
            {count ? t("gotIt", { ...count }) : t(`rules:outcome.${outcome}`)}
          </OutcomeChip>
        </p>
        <Button size="small" onClick={() => send({ type: "correct", ...correction })}>
          {t(isFoul ? "control.counts" : "screen:control.foul")}
        </Button>
      </div>
    );
  });
}
