import { FileUp, Library } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { lastLanguages } from "@/lib/words/sets";
import { NewSetForm } from "./new-set-form";

export const generateMetadata = titled("sets", (t) => t("list.new"));

export default async function NewSetPage(): Promise<ReactNode> {
  const last = await lastLanguages(await requireTeacher());
  const t = await getT("sets");
  return (
    <Translations namespaces={["sets", "import"]}>
      <PageHeader title={t("list.new")}>
        <ButtonLink href="/sets/import">
          <FileUp aria-hidden />
          {t("list.import")}
        </ButtonLink>
        <ButtonLink href="/sets/library">
          <Library aria-hidden />
          {t("list.library")}
        </ButtonLink>
      </PageHeader>
      <NewSetForm start={last ?? { language: "", translationLanguage: await requestLocale() }} />
    </Translations>
  );
}
