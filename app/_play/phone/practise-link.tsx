import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { tapClass } from "./tap";

/** A plain link, so that a game's page loads none of the review. It stays under the thumb while the results scroll. */
export function PractiseLink(): ReactNode {
  const { t } = useTranslation("screen");
  const { frame, info } = useGame();
  if (frame?.seat?.kind === "remote") return null;
  return (
    <div className="sticky bottom-0 mt-auto flex shrink-0 pt-1">
      <a
        href={`/api/review/games/${info.gameId}`}
        className={`${tapClass("main")} min-h-14! text-center text-xl!`}
      >
        {t("recap.practise")}
      </a>
    </div>
  );
}
