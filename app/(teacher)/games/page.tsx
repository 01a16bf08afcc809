import type { ReactNode } from "react";
import { PageHeader } from "@/app/_ui/page-parts";
import { requireTeacher } from "@/lib/auth/session";
import { getT } from "@/lib/i18n/request";

export default async function GamesPage(): Promise<ReactNode> {
  await requireTeacher();
  const t = await getT("common");
  return <PageHeader title={t("area.games")} />;
}
