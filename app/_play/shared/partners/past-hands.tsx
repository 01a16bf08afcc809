import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { WordText } from "@/app/_ui/word-text";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import type { TurnRecord } from "@/lib/engine/view-types";
import { SideBadge } from "../side";
import { useTable } from "../table-context";

/** The counts of a board that has been played, each of which can be changed. */
export function PastHands({ turn }: { turn: TurnRecord<ShownWord> }): ReactNode {
  const { t } = useTranslation(["rules", "screen"]);
  const { send } = useTable();
  return (
    <div className="grid gap-x-6 gap-y-1 text-lg font-bold sm:grid-cols-2">
      {turn.showings.flatMap(({ word, hands }, showing) =>
        turn.lineups.map(({ side }, index) => {
          const own = hands.find((it) => it.side === side);
          const pairs = own?.pairs ?? turn.pairCounts[index] ?? 0;
          return (
            <label key={`${showing} ${side}`} className="flex min-w-0 items-center gap-2">
              {word && (
                <WordText language={word.language} className="min-w-0">
                  {word.term}
                </WordText>
              )}
              {turn.lineups.length > 1 && <SideBadge side={side} />}
              <select
                className="input ms-auto w-auto shrink-0"
                value={own?.count ?? ""}
                onChange={({ target: { value } }) =>
                  send({
                    type: "tally",
                    turn: turn.number,
                    showing,
                    side,
                    count: value ? Number(value) : null,
                  })
                }
              >
                <option value="">{t("outcome.uncounted")}</option>
                {Array.from({ length: pairs + 1 }, (_, count) => (
                  <option key={count} value={count}>
                    {t("screen:playing.guessedOf", { guessed: count, words: pairs })}
                  </option>
                ))}
              </select>
            </label>
          );
        }),
      )}
    </div>
  );
}
