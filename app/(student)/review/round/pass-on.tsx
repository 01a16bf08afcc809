import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/app/_ui/api";
import { Button } from "@/app/_ui/button";

const RETRY_MS = 3000;

/** Signs out without being asked, since the next child will not think of it. Waiting answers need no sign-in. */
export function PassOn(): ReactNode {
  const { t } = useTranslation("review");
  const [isSignedOut, setIsSignedOut] = useState(false);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    api("DELETE", "/api/review/session").then(
      () => setIsSignedOut(true),
      () => (timer = setTimeout(() => setTries(tries + 1), RETRY_MS)),
    );
    return () => clearTimeout(timer);
  }, [tries]);
  return (
    <>
      <p role="status" className="text-center font-bold">
        {t(isSignedOut ? "finish.signedOut" : "finish.signingOut")}
      </p>
      <Button look="primary" size="large" disabled={!isSignedOut} onClick={() => location.replace("/review")}>
        {t("finish.nextStudent")}
      </Button>
    </>
  );
}
