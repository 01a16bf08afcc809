import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { EmptyState } from "@/app/_ui/page-parts";
import type { Teacher } from "@/lib/access/teacher";
import { isGameOn } from "@/lib/games/store/games";
import { getT } from "@/lib/i18n/request";

export type PrivateQuery = Partial<Record<string, string | string[]>>;

/** While a game is on, private things are not even sent until the teacher has asked for them. */
export async function mustAsk(teacher: Teacher, query: PrivateQuery): Promise<boolean> {
  return query.private === undefined && (await isGameOn(teacher));
}

export async function NotProjecting({ query }: { query: PrivateQuery }): Promise<ReactNode> {
  const t = await getT("classes");
  return (
    <EmptyState title={t("support.askTitle")} detail={t("review.askDetail")}>
      <ButtonLink href={{ query: { ...query, private: "" } }} replace scroll={false} look="primary">
        {t("support.show")}
      </ButtonLink>
    </EmptyState>
  );
}
