import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";
import { buttonClass } from "./_ui/button-class";
import { EmptyState } from "./_ui/page-parts";

export default async function NotFound(): Promise<ReactNode> {
  const t = await getT("common");
  return (
    <main className="mx-auto max-w-xl p-6 pt-20">
      <EmptyState isPage title={t("notFound.title")} detail={t("notFound.detail")}>
        {/* eslint-disable-next-line @next/next/no-html-link-for-pages -- Every page carries this one, and Link would bring a teacher's scripts to the join page. */}
        <a href="/" className={buttonClass({ look: "primary" })}>
          {t("notFound.home")}
        </a>
      </EmptyState>
    </main>
  );
}
