import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { usePageOwner } from "../parts/page-owner";

/** Signs out without being asked, since the next child will not think of it. Waiting answers need no sign-in. */
export function PassOn(): ReactNode {
  const { t } = useTranslation("review");
  const { passOn, isPassedOn, signOut } = usePageOwner();
  useEffect(passOn, [passOn]);
  return (
    <>
      <p role="status" className="text-center font-bold">
        {t(isPassedOn ? "finish.signedOut" : "finish.signingOut")}
      </p>
      <Button look="primary" size="large" disabled={!isPassedOn} onClick={signOut}>
        {t("finish.nextStudent")}
      </Button>
    </>
  );
}
