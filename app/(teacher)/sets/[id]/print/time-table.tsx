import type { TFunction } from "i18next";
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6 } from "lucide-react";
import type { ReactNode } from "react";
import { TASK_MODES } from "@/lib/engine/modes";
import {
  CARD_POINTS,
  FOUL_PENALTY,
  TASK_CARDS,
  UNFINISHED_PENALTY,
  rollPoints,
} from "@/lib/engine/salon-cards";

const DICE = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];
const ROLLS = DICE.map((_, index) => index + 1);
const SCORING = [
  ["guess", 1],
  ["card", CARD_POINTS],
  ["unfinished", -UNFINISHED_PENALTY],
  ["foul", -FOUL_PENALTY],
] as const;

const HEADING = "text-[16pt] font-black";
const TABLE =
  "my-[3mm] w-full text-center [&_:is(td,th)]:border [&_:is(td,th)]:border-ink-soft [&_:is(td,th)]:px-[2mm] [&_:is(td,th)]:py-[1.3mm]";

export function PrintedDie({
  roll,
  t,
  className,
}: {
  roll: number;
  t: TFunction<"print">;
  className: string;
}): ReactNode {
  const Face = DICE[roll - 1];
  return (
    Face && (
      <Face role="img" aria-label={t("cards.roll", { roll })} className={`${className} [&_path]:stroke-4`} />
    )
  );
}

/** The page that lies on the table during a game of Salon on paper. */
export function TimeTable({ t, rules }: { t: TFunction<"print">; rules: TFunction<"rules"> }): ReactNode {
  return (
    <div className="px-px text-[11pt]">
      <h2 className={HEADING}>{t("times.title")}</h2>
      <p>{t("times.detail")}</p>
      <table className={TABLE}>
        <thead>
          <tr>
            <th className="text-start">{t("times.task")}</th>
            <th>{t("times.words")}</th>
            <th>{t("times.full")}</th>
            {ROLLS.map((roll) => (
              <th key={roll}>
                <PrintedDie roll={roll} t={t} className="mx-auto size-[8mm]" />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {TASK_CARDS.map(({ mode, words, seconds, rolled }) => (
            <tr key={[mode, words].join()}>
              <th scope="row" className="text-start">
                {rules(`mode.${mode}.name`)}
              </th>
              <td>{words}</td>
              <td className="font-black">{seconds}</td>
              {rolled.map((time, index) => (
                <td key={index}>{time}</td>
              ))}
            </tr>
          ))}
          <tr className="font-black">
            <th scope="row" colSpan={3} className="text-start">
              {t("times.bonus")}
            </th>
            {ROLLS.map((roll) => (
              <td key={roll}>
                <bdi>{t("cards.points", { points: rollPoints(roll) })}</bdi>
              </td>
            ))}
          </tr>
        </tbody>
      </table>

      <h2 className={`${HEADING} mt-[6mm]`}>{t("scoring.title")}</h2>
      <table className={TABLE}>
        <tbody>
          {SCORING.map(([reason, points]) => (
            <tr key={reason}>
              <th scope="row" className="text-start font-medium">
                {t(`scoring.${reason}`)}
              </th>
              <td className="font-black">
                <bdi>{t("cards.points", { points })}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t("scoring.bonuses")}</p>

      <dl className="mt-[6mm] grid grid-cols-[auto_1fr] gap-x-[4mm] gap-y-[1mm]">
        {TASK_MODES.map((mode) => (
          <div key={mode} className="col-span-2 grid grid-cols-subgrid">
            <dt className="font-black">{rules(`mode.${mode}.name`)}</dt>
            <dd>{rules(`mode.${mode}.rule`)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
