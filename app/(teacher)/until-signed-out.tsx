"use client";

import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useHasLeft } from "@/app/_ui/badge";
import { Button } from "@/app/_ui/button";
import { EmptyState } from "@/app/_ui/page-parts";
import { TEACHER_BADGE } from "@/lib/auth/badges";

interface Props {
  ownBadges: string[];
  text: { title: string; signIn: string };
  children: ReactNode;
}

/** Takes a teacher's page away when they sign out in any tab, or when another teacher signs in. */
export function UntilSignedOut({ ownBadges, text, children }: Props): ReactNode {
  const { t } = useTranslation("common");
  const hasLeft = useHasLeft(TEACHER_BADGE, ownBadges);
  useEffect(() => {
    // The title may name a class or a student.
    if (hasLeft) document.title = t("appName");
  }, [hasLeft, t]);
  if (!hasLeft) return children;
  return (
    <main className="mx-auto max-w-lg p-5">
      <EmptyState isPage title={text.title}>
        <Button look="primary" onClick={() => location.reload()}>
          {text.signIn}
        </Button>
      </EmptyState>
    </main>
  );
}
