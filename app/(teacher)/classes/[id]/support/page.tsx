import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { getClass } from "@/lib/classes/classes";
import { listNeeds } from "@/lib/classes/students";
import { getT } from "@/lib/i18n/request";
import { NeedsList } from "./needs-list";

export const generateMetadata = titled("classes", (t) => t("support.title"));

export default async function SupportPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id, name } = await orNotFound(getClass(teacher, (await params).id));
  const t = await getT("classes");
  return (
    <>
      <PageHeader title={t("support.title")} detail={t("support.detail")}>
        <ButtonLink href={`/classes/${id}`}>{t("support.back", { name })}</ButtonLink>
      </PageHeader>
      <NeedsList students={await listNeeds(teacher, id)} />
    </>
  );
}
