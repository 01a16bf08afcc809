import { House, Play, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import type { Round } from "@/lib/review/round";
import { recordAnswer, useIsRefused } from "../parts/answers";
import { noteInStock } from "../parts/kept-stock";
import { usePageOwner } from "../parts/page-owner";
import { CardEnded } from "./card-ended";
import { PassOn } from "./pass-on";
import { RoundScreen } from "./round-screen";

interface Props {
  round: Round;
  isShared: boolean;
  onAgain: () => void;
}

/** A signed-in student's round. Its answers go to their record. */
export function OwnRound({ round, isShared, onAgain }: Props): ReactNode {
  const { t } = useTranslation("review");
  const { studentId } = usePageOwner();
  const [isStopped, setIsStopped] = useState(false);
  const isRefused = useIsRefused(round.ticket);
  if (isRefused) return <CardEnded />;
  if (isStopped) {
    return (
      <div className="flex grow flex-col justify-end gap-3">
        <PassOn />
      </div>
    );
  }
  const { done, left } = round;
  const stopButton = isShared ? (
    <Button look="quiet" aria-label={t("round.stop")} onClick={() => setIsStopped(true)}>
      <X aria-hidden />
    </Button>
  ) : (
    <ButtonLink href="/review" look="quiet" aria-label={t("round.stop")}>
      <X aria-hidden />
    </ButtonLink>
  );
  const buttons = isShared ? (
    <PassOn />
  ) : (
    <>
      <Button look={left > 0 ? "primary" : "secondary"} size="large" onClick={onAgain}>
        <Play aria-hidden className="rtl:-scale-x-100" />
        {t("finish.again")}
      </Button>
      <ButtonLink href="/review" look={left > 0 ? "secondary" : "primary"} size="large">
        <House aria-hidden />
        {t("title")}
      </ButtonLink>
    </>
  );
  return (
    <RoundScreen
      round={round}
      record={(answer) => {
        recordAnswer(round.ticket, answer);
        noteInStock(studentId, answer);
      }}
      stopButton={stopButton}
      takesOwnTranslations
      ending={{
        summary: left > 0 ? t("today.goal", { done: done.after, goal: done.after + left }) : t("today.done"),
        detail: left > 0 ? t("finish.left", { number: left }) : undefined,
        buttons,
      }}
    />
  );
}
