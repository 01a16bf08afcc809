import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";
import { ButtonLink } from "./_ui/button";
import { EmptyState } from "./_ui/page-parts";

export default async function NotFound(): Promise<ReactNode> {
  const t = await getT("common");
  return (
    <main className="mx-auto max-w-xl p-6 pt-20">
      <EmptyState title={t("notFound.title")} detail={t("notFound.detail")}>
        <ButtonLink href="/" look="primary">
          {t("notFound.home")}
        </ButtonLink>
      </EmptyState>
    </main>
  );
}
