import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../button";
import { Notice } from "../notice";

/** Renders nothing without a problem. */
export function RetryNotice({ problem, onRetry }: { problem?: string; onRetry: () => void }): ReactNode {
  const { t } = useTranslation("common");
  if (!problem) return null;
  return (
    <Notice tone="problem">
      <div className="flex flex-wrap items-center justify-between gap-2">
        {problem}
        <Button size="small" className="text-ink" onClick={onRetry}>
          {t("fault.retry")}
        </Button>
      </div>
    </Notice>
  );
}
