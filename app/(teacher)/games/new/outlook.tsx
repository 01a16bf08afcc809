import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { estimate } from "@/lib/engine/estimate";
import { isWordOnScreen } from "@/lib/engine/format-of";
import { seatingLimits } from "@/lib/engine/new-table";
import { planFault } from "@/lib/games/seats/seating-plan";
import type { Plan } from "@/lib/games/setup/game-plan";

/** How the game is likely to go, or why it cannot start. */
export function Outlook({ plan: { settings, sizes, words } }: { plan: Plan }): ReactNode {
  const { t } = useTranslation(["games", "rules"]);
  const { rules, classId, usesDevices } = settings;
  const isDealtLater = classId === null && usesDevices;
  const seatingFault = isDealtLater ? undefined : planFault(settings, sizes);
  const fault = settings.setIds.length === 0 ? "noSets" : words === 0 ? "noWords" : seatingFault;
  if (fault) return <p className="font-bold text-bad">{t(`problem.${fault}`, seatingLimits(rules))}</p>;
  if (isDealtLater) return <p className="font-bold">{t("outlook.dealtLater")}</p>;

  const estimates = sizes.map((table) => estimate(rules, table, words));
  const minutes = Math.max(...estimates.map((it) => it.minutes));
  const turns = estimates.flatMap(({ turnsEach }) => turnsEach);
  const [fewest, most] = [Math.min(...turns), Math.max(...turns)];
  const wordsEach = estimates[0]?.wordsEach;
  const turnsEach =
    fewest === most ? t("outlook.turns", { count: most }) : t("outlook.turnRange", { fewest, count: most });
  const isTooLong = rules.ending.kind === "time" && minutes > rules.ending.minutes + 1;
  return (
    <>
      <p className="text-lg font-black">
        {t(`rules:format.${rules.format}.name`)} · {t("outlook.minutes", { count: minutes })} ·{" "}
        {wordsEach === undefined ? turnsEach : t("outlook.words", { count: wordsEach })}
      </p>
      {isTooLong && <p className="font-bold text-bad">{t("outlook.tooLong")}</p>}
      {!isWordOnScreen(rules) && !usesDevices && <p className="text-ink-soft">{t("outlook.needsList")}</p>}
    </>
  );
}
