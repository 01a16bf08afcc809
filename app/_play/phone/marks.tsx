import { Check, CircleHelp, Flag, FlagOff, SkipForward, Square, Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge, useSideName } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { toggled } from "@/app/_ui/toggled";
import { Tap, TapRow, tapClass } from "./tap";
import type { Hand } from "./use-phone";

interface Props {
  turn: ShownTurn;
  hand: Hand;
  isDisabled: boolean;
}

function about(turn: ShownTurn): { turn: number; showing: number } {
  return { turn: turn.number, showing: turn.showings.length - 1 };
}

/** What cannot be taken back from a phone. It stands above the word, far from Guessed. */
export function Penalties({ turn, ...tap }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const { format } = useTable().view;
  return (
    <TapRow>
      <Tap {...tap} look="bad" command={{ type: "foul", ...about(turn) }} Icon={Flag}>
        {t("control.foul")}
      </Tap>
      {(turn.lastAnswerMs > 0 || format === "salon") && (
        <Tap {...tap} command={{ type: "giveUp", ...about(turn) }} Icon={FlagOff}>
          {t("control.giveUp")}
        </Tap>
      )}
      {turn.clock.limitMs === null && (
        <Tap {...tap} command={{ type: "endTurn", turn: turn.number }} Icon={Square}>
          {t("control.endTurn")}
        </Tap>
      )}
    </TapRow>
  );
}

/** One tap on whoever named the word; or, in Salon, several who named it together. */
function WhoGuessed({ turn, hand, isDisabled }: Props): ReactNode {
  const { t } = useTranslation(["screen", "play"]);
  const { view, info } = useTable();
  const nameOf = useSideName();
  const [together, setTogether] = useState<number[]>();
  const marked = turn.showings.at(-1)?.guessedBy ?? [];
  const sides = [...turn.guessingSides];
  if (view.seating !== "teams") sides.sort((a, b) => nameOf(a).localeCompare(nameOf(b), info.locale));
  const guess = (by: number[]): Parameters<Hand["may"]>[0] => ({ type: "guess", ...about(turn), by });
  return (
    <fieldset className="flex min-w-0 shrink-0 flex-col gap-2">
      <legend className="mb-1 font-black text-good">{t("correct.who")}</legend>
      <div className="grid max-h-[28dvh] grid-cols-2 gap-2 overflow-y-auto *:border-good *:bg-good-wash *:aria-pressed:bg-good *:aria-pressed:text-white">
        {sides.map((side) =>
          together ? (
            <button
              key={side}
              type="button"
              aria-pressed={together.includes(side)}
              className={tapClass("plain")}
              onClick={() => setTogether(toggled(together, side))}
            >
              <SideBadge side={side} />
            </button>
          ) : (
            <Tap
              key={side}
              hand={hand}
              command={guess([side])}
              isDisabled={isDisabled || marked.includes(side)}
            >
              {marked.includes(side) && <Check aria-hidden />}
              <SideBadge side={side} />
            </Tap>
          ),
        )}
      </div>
      {view.format === "salon" && (
        <TapRow>
          <button
            type="button"
            className={tapClass("plain")}
            onClick={() => setTogether(together ? undefined : [])}
          >
            <Users aria-hidden />
            {t(together ? "control.alone" : "control.together")}
          </button>
          {together && (
            <Tap
              hand={hand}
              command={guess(together)}
              Icon={Check}
              isDisabled={isDisabled || together.length === 0}
            >
              {t("control.guessed")}
            </Tap>
          )}
        </TapRow>
      )}
    </fieldset>
  );
}

export function Marks({ turn, hand, isDisabled }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const { format } = useTable().view;
  const isRace = format === "race";
  const ownTeam = isRace && hand.side !== undefined ? [hand.side] : undefined;
  const isNamed = !ownTeam && (isRace || (format === "salon" && turn.guessingSides.length > 1));
  const isMarked = ownTeam?.some((side) => turn.showings.at(-1)?.guessedBy.includes(side));
  const tap = { hand, isDisabled };
  return (
    <>
      {turn.passesLeft !== 0 && (
        <TapRow>
          <Tap {...tap} command={{ type: "pass", ...about(turn), isUnknown: true }} Icon={CircleHelp}>
            {t("control.unknown")}
          </Tap>
          <Tap {...tap} command={{ type: "pass", ...about(turn) }} Icon={SkipForward}>
            {turn.passesLeft === null
              ? t(isRace ? "control.moveOn" : "control.pass")
              : t("control.passesLeft", { count: turn.passesLeft })}
          </Tap>
        </TapRow>
      )}
      {isNamed ? (
        <WhoGuessed key={turn.showings.length} turn={turn} {...tap} />
      ) : (
        <TapRow>
          <Tap
            hand={hand}
            look="good"
            command={{ type: "guess", ...about(turn), by: ownTeam }}
            Icon={Check}
            isDisabled={isDisabled || isMarked}
          >
            {t("control.guessed")}
          </Tap>
        </TapRow>
      )}
    </>
  );
}
