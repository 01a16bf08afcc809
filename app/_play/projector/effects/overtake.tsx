import { Crown } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge } from "@/app/_play/shared/side";
import { useStageEvents } from "./use-stage-events";

const SHOWN_MS = 2800;

/** Announces a new leader across the top bar, where it hides neither the word nor the scores. */
export function Overtake(): ReactNode {
  const { t } = useTranslation("stage");
  const [overtake, setOvertake] = useState<{ side: number }>();
  useStageEvents((event) => event.kind === "overtake" && setOvertake(event));
  useEffect(() => {
    const timer = setTimeout(() => setOvertake(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [overtake]);
  return (
    <div aria-live="polite" className="pointer-events-none absolute inset-x-0 top-0 z-10">
      {overtake && (
        <p
          key={overtake.side}
          className="ribbon flex h-12 items-center justify-center gap-4 bg-gold px-4 text-3xl font-black portrait:gap-2 portrait:text-lg"
        >
          <Crown aria-hidden className="size-[1.1em] shrink-0 fill-white" />
          <span className="shrink-0">{t("overtake")}</span> <SideBadge side={overtake.side} />
        </p>
      )}
    </div>
  );
}
