import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";
import type { Progress } from "@/lib/review/plan";

export async function ProgressBar({ progress }: { progress: Progress }): Promise<ReactNode> {
  const t = await getT("review");
  return (
    <div>
      <div aria-hidden className="flex h-3 overflow-hidden rounded-full bg-paper-deep">
        <div className="bg-good" style={{ flexGrow: progress.known }} />
        <div className="bg-gold" style={{ flexGrow: progress.learning }} />
        <div style={{ flexGrow: progress.new }} />
      </div>
      <p className="mt-1 text-sm text-ink-soft">
        {t("progress", { known: progress.known, learning: progress.learning, unmet: progress.new })}
      </p>
    </div>
  );
}
