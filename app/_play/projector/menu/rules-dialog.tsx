import { NotebookText, Play, Square } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Demonstration } from "@/app/_play/how-to-play/demonstration";
import { useHowToPlay } from "@/app/_play/how-to-play/how-to-play-context";
import { RulePictures } from "@/app/_play/how-to-play/rule-pictures";
import { playInTurn, usesRefereesCard } from "@/app/_play/how-to-play/script";
import { useTable } from "@/app/_play/shared/table-context";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { useStill } from "@/app/_ui/stage/use-still";
import { formatOf } from "@/lib/engine/format-of";
import { GuessingRules } from "../guessing/guessing-rules";
import { useScreen } from "../screen-context";
import { RefereesCard } from "./referees-card";

export function RulesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(["howto", "rules", "screen"]);
  const { info, theme } = useScreen();
  const { turn } = useTable().view;
  const play = playInTurn(useHowToPlay(), turn);
  const isStill = useStill();
  const [isReplaying, setReplaying] = useState(false);
  return (
    <Dialog title={t(`rules:format.${play.format}.name`)} onClose={onClose} isWide>
      <div data-stage={theme} className="text-xl">
        {isReplaying ? (
          <div className="stage flex flex-col rounded-xl p-3 landscape:h-104">
            <Demonstration play={play} onEnd={() => setReplaying(false)} />
          </div>
        ) : (
          <RulePictures play={play} />
        )}
      </div>
      {turn && turn.stealingSides.length > 0 && <p className="text-xl font-extrabold">{t("steal")}</p>}
      {formatOf(play).hasPrivateAnswers && (
        <details>
          <summary className="text-lg font-extrabold">{t("scoring")}</summary>
          <GuessingRules />
        </details>
      )}
      {usesRefereesCard(play) && <RefereesCard />}
      <div className="flex flex-wrap items-center gap-3">
        {!isStill && (
          <Button look="primary" onClick={() => setReplaying(!isReplaying)}>
            {isReplaying ? <Square aria-hidden /> : <Play aria-hidden />}
            {t(isReplaying ? "stop" : "replay")}
          </Button>
        )}
        {!info.isOwner && (
          <Button onClick={() => open(`/screen/${info.gameId}/cover`)}>
            <NotebookText aria-hidden />
            {t("toCover")}
          </Button>
        )}
        <p className="grow basis-60 text-sm text-ink-soft">{t("screen:clicker")}</p>
      </div>
    </Dialog>
  );
}
