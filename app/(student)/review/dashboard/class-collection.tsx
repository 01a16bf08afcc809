import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { CollectedSlips } from "@/app/_ui/season/collected-slips";
import { getT } from "@/lib/i18n/request";
import type { StudentShare } from "@/lib/reports/season/student-share";
import { DashboardSection } from "./sections";

export async function ClassCollection({ share }: { share: StudentShare | null }): Promise<ReactNode> {
  if (!share) return null;
  const t = await getT("review");
  const { mastered, onTheWay, helped, words } = share;
  return (
    <DashboardSection title={t("collection.title")}>
      <div>
        <div aria-hidden className="flex h-3 overflow-hidden rounded-full bg-paper-deep">
          <div className="bg-gold" style={{ flexGrow: helped }} />
          <div className="bg-accent" style={{ flexGrow: mastered - helped }} />
          <div style={{ flexGrow: onTheWay }} />
        </div>
        <p className="mt-1 font-bold">{t("collection.mastered", { number: mastered })}</p>
        {onTheWay > 0 && (
          <p className="text-sm text-ink-soft">{t("collection.onTheWay", { number: onTheWay })}</p>
        )}
      </div>
      {helped > 0 ? (
        <p className="flex items-center gap-2 rounded-xl bg-gold-wash px-3 py-2 text-lg font-black">
          <Star aria-hidden className="shrink-0 fill-gold" />
          {t("collection.helped", { number: helped })}
        </p>
      ) : (
        <p>{t("collection.how")}</p>
      )}
      {words.length > 0 && (
        <div className="text-[0.8rem]">
          <CollectedSlips words={words} label={t(helped > 0 ? "collection.yours" : "collection.newest")} />
        </div>
      )}
    </DashboardSection>
  );
}
