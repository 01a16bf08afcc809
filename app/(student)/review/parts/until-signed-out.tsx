"use client";

import { useCallback, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { readBadge, setBadge, useHasLeft } from "@/app/_ui/badge";
import { buttonClass } from "@/app/_ui/button-class";
import { EmptyState } from "@/app/_ui/page-parts";
import { STUDENT_BADGE, endedBadge, namesSomeone } from "@/lib/auth/badges";
import { api } from "@/lib/client/api";
import { PageOwnerContext } from "./page-owner";

const TIMEOUT_MS = 4000;
const RETRY_MS = 2000;

const isNextStudentHere = (): boolean => namesSomeone(readBadge(STUDENT_BADGE));

/** Tells the server of a sign-out until it has answered. Undefined during the first try. */
function useIsServerTold(isSignedOut: boolean): boolean | undefined {
  const [isTold, setIsTold] = useState<boolean>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!isSignedOut) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // Signing in has told the server already, and a late request would sign the next student out.
    const told = isNextStudentHere()
      ? Promise.resolve()
      : api("DELETE", "/api/review/session", undefined, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    told.then(
      () => setIsTold(true),
      () => {
        setIsTold(false);
        timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
      },
    );
    return () => clearTimeout(timer);
  }, [isSignedOut, tries]);
  return isTold;
}

/** It leads on to the sign-in page once the server can be reached, but never by itself to another's words. */
function SignedOut(): ReactNode {
  const { t } = useTranslation("review");
  const isTold = useIsServerTold(true);
  useEffect(() => {
    if (isTold && !isNextStudentHere()) location.replace("/review");
  }, [isTold]);
  return (
    <EmptyState isPage title={t("problem.signedOut")} detail={isTold === false && t("signIn.waiting")}>
      {isTold && (
        <a href="/review" className={buttonClass({ look: "primary" })}>
          {t("title")}
        </a>
      )}
    </EmptyState>
  );
}

interface Props {
  studentId: string;
  serial: string;
  ownBadges: string[];
  children: ReactNode;
}

/** Takes a student's page away when they sign out in any tab, their time is up, or the next student signs in. */
export function UntilStudentSignsOut({ studentId, serial, ownBadges, children }: Props): ReactNode {
  const [stage, setStage] = useState<"here" | "passingOn" | "gone">("here");
  const ended = endedBadge(serial);
  const hasLeft = useHasLeft(STUDENT_BADGE, stage === "passingOn" ? [...ownBadges, ended] : ownBadges);
  const isLeaving = stage !== "here" && !hasLeft;
  useEffect(() => {
    if (isLeaving) setBadge(STUDENT_BADGE, ended);
  }, [isLeaving, ended]);
  const isPassedOn = useIsServerTold(stage === "passingOn") !== undefined;
  const signOut = useCallback(() => setStage("gone"), []);
  const passOn = useCallback(() => setStage("passingOn"), []);
  if (hasLeft) return <SignedOut />;
  return (
    <PageOwnerContext key={studentId} value={{ studentId, signOut, passOn, isPassedOn }}>
      {children}
    </PageOwnerContext>
  );
}
