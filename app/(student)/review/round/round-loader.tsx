"use client";

import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { Hat } from "@/app/_ui/hat";
import { useAddress, useKeptPage } from "@/app/_ui/offline/use-kept-page";
import { EmptyState } from "@/app/_ui/page-parts";
import { voiceFor } from "@/app/_ui/speech";
import { ApiError } from "@/lib/client/api";
import type { Round, RoundChoice } from "@/lib/review/round";
import { usePageOwner } from "../parts/page-owner";
import { AfterFirstTap } from "./after-first-tap";
import { loadRound } from "./load-round";
import { OwnRound } from "./own-round";
import { preloadPictures } from "./preload-pictures";

/** The round is fetched and not part of the page, or the Back button would bring an old one again. */
export function RoundLoader({ setId, gameId, isShared }: RoundChoice & { isShared: boolean }): ReactNode {
  const { t } = useTranslation(["review", "common"]);
  const { studentId } = usePageOwner();
  const address = useAddress();
  useKeptPage(address, !isShared);
  const [tries, setTries] = useState(0);
  const [loaded, setLoaded] = useState<{ round?: Round; error?: unknown }>();
  useEffect(() => {
    let isWanted = true;
    // Asking once makes the browser load its voices.
    voiceFor("");
    loadRound(studentId, { setId, gameId }, address).then(
      (round) => {
        preloadPictures(round);
        if (isWanted) setLoaded({ round });
      },
      (error: unknown) => isWanted && setLoaded({ error }),
    );
    return () => void (isWanted = false);
  }, [studentId, setId, gameId, address, tries]);
  const again = (): void => {
    setLoaded(undefined);
    setTries(tries + 1);
  };

  if (!loaded) {
    return (
      <div role="status" className="m-auto flex flex-col items-center gap-2 font-bold">
        <Hat className="size-28 animate-bounce" />
        {t("round.loading")}
      </div>
    );
  }
  const { round, error } = loaded;
  if (round?.words.length) {
    return (
      <AfterFirstTap round={round}>
        <OwnRound key={round.seed} round={round} isShared={isShared} onAgain={again} />
      </AfterFirstTap>
    );
  }
  const refusal = error instanceof ApiError && error.code ? error : undefined;
  return (
    <EmptyState isPage title={round ? t("today.empty") : (refusal?.message ?? t("round.noConnection"))}>
      {!round && (refusal?.status ?? 500) >= 500 && (
        <Button look="primary" onClick={again}>
          {t("common:fault.retry")}
        </Button>
      )}
      <ButtonLink href="/review">{t("title")}</ButtonLink>
    </EmptyState>
  );
}
