import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { EmptyState } from "@/app/_ui/page-parts";
import { requireTeacher } from "@/lib/auth/session";
import { getT } from "@/lib/i18n/request";

/** A colleague may well be sent the address of a class that they do not teach yet. */
export default async function ClassNotFound(): Promise<ReactNode> {
  const { isInDepartment } = await requireTeacher();
  const [t, department] = [await getT("common"), await getT("department")];
  const area = isInDepartment ? "department" : "classes";
  return (
    <EmptyState
      isPage
      title={t("notFound.title")}
      detail={isInDepartment ? department("notTaught") : t("notFound.detail")}
    >
      <ButtonLink href={`/${area}`} look="primary">
        {t(`area.${area}`)}
      </ButtonLink>
    </EmptyState>
  );
}
