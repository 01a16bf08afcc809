"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./_ui/button";
import { EmptyState } from "./_ui/page-parts";

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const { t } = useTranslation("common");
  return (
    <main className="mx-auto max-w-xl p-6 pt-20">
      <EmptyState title={t("fault.title")} detail={t("fault.detail")}>
        <Button look="primary" onClick={() => retry()}>
          {t("fault.retry")}
        </Button>
      </EmptyState>
    </main>
  );
}
