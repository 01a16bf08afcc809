import type { ReactNode } from "react";
import { EmptyState } from "@/app/_ui/page-parts";
import { getT } from "@/lib/i18n/request";

export default async function ExpiredLinkPage(): Promise<ReactNode> {
  const t = await getT("games");
  return (
    <main className="mx-auto max-w-xl p-6 pt-20">
      <EmptyState isPage title={t("hostLink.expired")} detail={t("hostLink.expiredDetail")} />
    </main>
  );
}
