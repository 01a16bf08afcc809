import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";

/** A student's own points and place, in a game whose screens name only the top three. */
export function OwnStanding(): ReactNode {
  const { t } = useTranslation("screen");
  const standing = useGame().frame?.guessing?.standing;
  if (!standing) return null;
  const { score, place } = standing;
  return (
    <p
      data-standing
      className="flex shrink-0 flex-wrap justify-center gap-x-5 rounded-2xl bg-accent-wash p-2 text-xl font-black text-accent-deep"
    >
      <span>{t("podium.points", { count: score })}</span>{" "}
      {place !== null && score > 0 && <span>{t("podium.place", { place })}</span>}
    </p>
  );
}
