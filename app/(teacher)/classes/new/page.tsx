import type { ReactNode } from "react";
import { KeptDraft } from "@/app/_ui/drafts/draft";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { getT } from "@/lib/i18n/request";
import { NewClassForm } from "./new-class-form";

export const generateMetadata = titled("classes", (t) => t("new.title"));

export default async function NewClassPage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const t = await getT("classes");
  return (
    <>
      <PageHeader title={t("new.title")} detail={t("new.detail")} />
      <KeptDraft accountId={teacher.id} form="new-class">
        <NewClassForm />
      </KeptDraft>
    </>
  );
}
