import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";

/** Stands beside a figure that rests on a show of hands, wholly or in part. */
export async function SelfReported({ isPart }: { isPart?: boolean }): Promise<ReactNode> {
  const t = await getT("reports");
  return (
    <span className="flex w-fit items-center gap-1 text-sm font-medium text-ink-soft">
      <Hand aria-hidden className="size-3.5 shrink-0" />
      {t(isPart ? "count.partlySelfReported" : "count.selfReported")}
    </span>
  );
}
