import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { OutcomeChip } from "@/app/_ui/outcome";
import { formatOf } from "@/lib/engine/format-of";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import type { TurnRecord } from "@/lib/engine/view-types";
import { CorrectionDialog } from "./menu/correction-dialog";
import { useSideName } from "./side";
import { TaughtWord } from "./slip";
import { useTable } from "./table-context";
import { useKeys } from "./use-keys";

/**
 * A finished turn's words, which a tap corrects. A word that the room has neither heard nor read is shown folded, to
 * keep it secret.
 */
export function TurnSlips({
  turn,
  hasKeys = false,
}: {
  turn: TurnRecord<ShownWord>;
  hasKeys?: boolean;
}): ReactNode {
  const { t, i18n } = useTranslation(["screen", "rules"]);
  const { mayAct, view } = useTable();
  const nameOf = useSideName();
  const [correcting, setCorrecting] = useState<number>();
  useKeys((key) => {
    const isSlip = hasKeys && mayAct && /^\d$/.test(key) && Boolean(turn.showings[Number(key) - 1]);
    if (isSlip) setCorrecting(Number(key) - 1);
    return isSlip;
  });

  return (
    <>
      <ol className="flex flex-wrap justify-center-safe gap-[0.35em] p-[0.2em]">
        {turn.showings.map(({ word, outcome, guessedBy, isVoid }, index) => (
          <li key={index} style={{ "--order": index }} className="stage-rise flex">
            <button
              type="button"
              disabled={!mayAct}
              onClick={() => setCorrecting(index)}
              className="flex flex-col items-center gap-[0.15em] rounded-lg"
            >
              {word ? (
                <TaughtWord word={word} />
              ) : (
                <span className="grid min-h-[1.8em] w-full min-w-[4em] grow place-items-center rounded-[0.1em] border-2 border-dashed border-line-strong px-[0.4em] font-bold text-ink-soft">
                  <span className="text-[0.55em]">{t("review.folded", { number: index + 1 })}</span>
                </span>
              )}
              <span className="text-[0.5em]">
                <OutcomeChip outcome={outcome ?? "timedOut"}>
                  {formatOf(view).audience === "otherSides" && outcome === "guessed"
                    ? new Intl.ListFormat(i18n.language).format(guessedBy.map(nameOf)) || t("correct.who")
                    : isVoid
                      ? t("review.void")
                      : t(`rules:outcome.${outcome ?? "timedOut"}`)}
                </OutcomeChip>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {correcting !== undefined && (
        <CorrectionDialog turn={turn} showing={correcting} onClose={() => setCorrecting(undefined)} />
      )}
    </>
  );
}
