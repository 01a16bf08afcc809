import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { formatOf } from "@/lib/engine/format-of";
import { PastWords } from "../guessing/past-words";
import { PastHands } from "../partners/past-hands";
import { SideBadge, useNames, useSideName } from "../side";
import { useTable } from "../table-context";
import { TurnSlips } from "../turn-slips";
import { useTurnsAndScores } from "./use-turns-and-scores";

/** Where an answer scores 50 or more, one point would change nothing. */
const ANSWER_STEP = 50;

export function ScoresPanel(): ReactNode {
  const { t } = useTranslation(["screen", "guessing"]);
  const { send, view } = useTable();
  const { scores } = useTurnsAndScores();
  const nameOf = useSideName();
  const { hasPrivateAnswers } = formatOf(view);
  const points = hasPrivateAnswers ? ANSWER_STEP : 1;
  return (
    <ul className="grid gap-x-6 gap-y-1 sm:grid-cols-2">
      {scores.map(
        (score, side) =>
          view.sides[side]?.players.length !== 0 && (
            <li key={side} className="flex min-w-0 items-center gap-2 text-lg font-extrabold">
              <SideBadge side={side} />
              <Button
                className="ms-auto"
                aria-label={t(hasPrivateAnswers ? "guessing:menu.take" : "menu.takePoint", {
                  name: nameOf(side),
                  points,
                })}
                onClick={() => send({ type: "adjust", side, points: -points })}
              >
                <Minus aria-hidden />
              </Button>
              <span className="min-w-10 shrink-0 text-center">
                {/* On the projector, a low score would tell the room whose private answers were wrong. */}
                {hasPrivateAnswers && view.sides[side]?.score === null ? "…" : t("number", { value: score })}
              </span>
              <Button
                aria-label={t(hasPrivateAnswers ? "guessing:menu.give" : "menu.givePoint", {
                  name: nameOf(side),
                  points,
                })}
                onClick={() => send({ type: "adjust", side, points })}
              >
                <Plus aria-hidden />
              </Button>
            </li>
          ),
      )}
    </ul>
  );
}

export function TurnsPanel(): ReactNode {
  const { t } = useTranslation(["screen", "guessing"]);
  const { featured, isSimultaneous, hasBoard, hasPrivateAnswers } = formatOf(useTable().view);
  const namesOf = useNames();
  const turns = useTurnsAndScores()
    .turns.filter(({ showings }) => showings.length > 0)
    .reverse();
  return (
    <div className="flex flex-col gap-2">
      {(turns.length === 0 || !hasBoard) && (
        <p className="font-bold text-ink-soft">
          {t(
            turns.length === 0
              ? "menu.noTurns"
              : hasPrivateAnswers
                ? "guessing:menu.foulRule"
                : "review.hint",
          )}
        </p>
      )}
      {turns.map((turn) => {
        const name = isSimultaneous
          ? t("playing.allTeams")
          : namesOf(turn.lineups[0][featured]) || t("guessing:app");
        return (
          <section key={turn.number} className="rounded-xl bg-paper p-2">
            <h3 className="font-black">{t("menu.turn", { number: turn.number + 1, name })}</h3>
            <div className="text-2xl leading-tight wrap-anywhere">
              {hasBoard ? (
                <PastHands turn={turn} />
              ) : hasPrivateAnswers ? (
                <PastWords turn={turn} />
              ) : (
                <TurnSlips turn={turn} />
              )}
            </div>
          </section>
        );
      })}
    </div>
  );
}
