"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useLeaveWarning } from "@/app/_ui/use-leave-warning";
import { deliverLeftMoves, discardLeftMoves, type Delivery, type Fate } from "@/lib/client/left-moves";

const RETRY_MS = 3000;

interface Props {
  /** Given as text, so that a teacher's page need not load all of the projector's translations. */
  texts: Record<"waiting" | "refused" | "superseded", string>;
}

/** Delivers the moves that a game's screen could not, and says so while that fails. */
export function LeftMovesNotice({ texts }: Props): ReactNode {
  const { t } = useTranslation("common");
  const router = useRouter();
  const [deliveries, setDeliveries] = useState<Delivery[]>([]);
  const has = (fate: Fate): boolean => deliveries.some((it) => it.fate === fate);
  useLeaveWarning(has("waiting"));

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [isOn, isBusy] = [true, false];
    const deliver = async (): Promise<void> => {
      if (isBusy) return;
      clearTimeout(timer);
      isBusy = true;
      const done = await deliverLeftMoves();
      isBusy = false;
      if (!isOn) return;
      setDeliveries(done);
      // The page was made before the server had these moves.
      if (done.some(({ fate }) => fate === "saved")) router.refresh();
      if (done.some(({ fate }) => fate === "waiting")) timer = setTimeout(wake, RETRY_MS);
    };
    const wake = (): void => void deliver();
    // A game's screen may have been closed in another tab while this one was in the background.
    const events = ["online", "focus"];
    for (const event of events) addEventListener(event, wake);
    wake();
    return () => {
      isOn = false;
      clearTimeout(timer);
      for (const event of events) removeEventListener(event, wake);
    };
  }, [router]);

  const dismiss = (): void => {
    for (const { tableId, fate } of deliveries) if (fate === "superseded") discardLeftMoves(tableId);
    setDeliveries(deliveries.filter(({ fate }) => fate !== "superseded"));
  };
  return (
    <div className="mb-5 flex flex-col gap-2 empty:hidden print:hidden">
      <Notice tone="note">{has("waiting") && texts.waiting}</Notice>
      <Notice tone="problem">{has("refused") && texts.refused}</Notice>
      <Notice tone="problem">
        {has("superseded") && (
          <div className="flex flex-wrap items-center justify-between gap-2">
            {texts.superseded}
            <Button size="small" onClick={dismiss}>
              {t("close")}
            </Button>
          </div>
        )}
      </Notice>
    </div>
  );
}
