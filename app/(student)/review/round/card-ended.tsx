import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { EmptyState } from "@/app/_ui/page-parts";
import { usePageOwner } from "../parts/page-owner";

/** Ends a round whose answers the server refuses: the card was replaced, or the student has left the class. */
export function CardEnded(): ReactNode {
  const { t } = useTranslation("review");
  const { passOn, signOut } = usePageOwner();
  useEffect(passOn, [passOn]);
  return (
    <div role="alert" className="my-auto">
      <EmptyState isPage title={t("signIn.card.old")} detail={t("round.keptForNewCard")}>
        <Button look="primary" size="large" onClick={signOut}>
          {t("signIn.submit")}
        </Button>
      </EmptyState>
    </div>
  );
}
