import { Check, CircleHelp, Flag, FlagOff, SkipForward, Square, Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge, useSideName } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { toggled } from "@/app/_ui/toggled";
import { formatOf } from "@/lib/engine/format-of";
import { TapButton, TapRow, tapClass } from "./tap";
import type { Phone } from "./use-phone";

interface Props {
  turn: ShownTurn;
  phone: Phone;
  isDisabled: boolean;
}

function about(turn: ShownTurn): { turn: number; showing: number } {
  return { turn: turn.number, showing: turn.showings.length - 1 };
}

/**
 * The buttons that a phone cannot undo. They stand above the word, so that a thumb aiming for Guessed cannot hit them.
 */
export function Penalties({ turn, ...tap }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const { mayGiveUp } = formatOf(useTable().view);
  return (
    <TapRow>
      <TapButton {...tap} look="bad" command={{ type: "foul", ...about(turn) }} Icon={Flag}>
        {t("control.foul")}
      </TapButton>
      {mayGiveUp && (
        <TapButton {...tap} command={{ type: "giveUp", ...about(turn) }} Icon={FlagOff}>
          {t("control.giveUp")}
        </TapButton>
      )}
      {turn.clock.limitMs === null && (
        <TapButton {...tap} command={{ type: "endTurn", turn: turn.number }} Icon={Square}>
          {t("control.endTurn")}
        </TapButton>
      )}
    </TapRow>
  );
}

/** A button for each side that may have guessed the word. In Salon several sides can be picked together. */
function WhoGuessed({ turn, phone, isDisabled }: Props): ReactNode {
  const { t } = useTranslation(["screen", "play"]);
  const { view, info } = useTable();
  const nameOf = useSideName();
  const [together, setTogether] = useState<number[]>();
  const marked = turn.showings.at(-1)?.guessedBy ?? [];
  const sides = [...turn.guessingSides];
  if (view.seating !== "teams") sides.sort((a, b) => nameOf(a).localeCompare(nameOf(b), info.locale));
  const guess = (by: number[]): Parameters<Phone["may"]>[0] => ({ type: "guess", ...about(turn), by });
  return (
    <fieldset className="flex min-w-0 shrink-0 flex-col gap-2">
      <legend className="mb-1 font-black text-good">{t("correct.who")}</legend>
      <div className="grid max-h-[28dvh] grid-cols-2 gap-2 overflow-y-auto *:border-2 *:border-good *:bg-good-wash *:aria-pressed:bg-good *:aria-pressed:text-white">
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
            <TapButton
              key={side}
              phone={phone}
              command={guess([side])}
              isDisabled={isDisabled || marked.includes(side)}
            >
              {marked.includes(side) && <Check aria-hidden />}
              <SideBadge side={side} />
            </TapButton>
          ),
        )}
      </div>
      {formatOf(view).audience === "otherSides" && (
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
            <TapButton
              phone={phone}
              command={guess(together)}
              Icon={Check}
              isDisabled={isDisabled || together.length === 0}
            >
              {t("control.guessed")}
            </TapButton>
          )}
        </TapRow>
      )}
    </fieldset>
  );
}

export function Marks({ turn, phone, isDisabled }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const { audience, isSimultaneous } = formatOf(useTable().view);
  const ownTeam = isSimultaneous && phone.side !== undefined ? [phone.side] : undefined;
  const isNamed =
    !ownTeam && (isSimultaneous || (audience === "otherSides" && turn.guessingSides.length > 1));
  const isMarked = ownTeam?.some((side) => turn.showings.at(-1)?.guessedBy.includes(side));
  const tap = { phone, isDisabled };
  return (
    <>
      {turn.passesLeft !== 0 && (
        <TapRow>
          <TapButton {...tap} command={{ type: "pass", ...about(turn), isUnknown: true }} Icon={CircleHelp}>
            {t("control.unknown")}
          </TapButton>
          <TapButton {...tap} command={{ type: "pass", ...about(turn) }} Icon={SkipForward}>
            {turn.passesLeft === null
              ? t(isSimultaneous ? "control.moveOn" : "control.pass")
              : t("control.passesLeft", { count: turn.passesLeft })}
          </TapButton>
        </TapRow>
      )}
      {isNamed ? (
        <WhoGuessed key={turn.showings.length} turn={turn} {...tap} />
      ) : (
        <TapRow>
          <TapButton
            phone={phone}
            look="good"
            command={{ type: "guess", ...about(turn), by: ownTeam }}
            Icon={Check}
            isDisabled={isDisabled || isMarked}
          >
            {t("control.guessed")}
          </TapButton>
        </TapRow>
      )}
    </>
  );
}
