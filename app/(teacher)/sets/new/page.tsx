import type { ReactNode } from "react";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { lastLanguages } from "@/lib/words/sets";
import { OtherSources } from "../other-sources";
import { NewSetForm } from "./new-set-form";

export const generateMetadata = titled("sets", (t) => t("list.new"));

export default async function NewSetPage(): Promise<ReactNode> {
  const last = await lastLanguages(await requireTeacher());
  const t = await getT("sets");
  return (
    <Translations namespaces={["sets", "import"]}>
      <PageHeader title={t("list.new")}>
        <OtherSources />
      </PageHeader>
      <NewSetForm start={last ?? { language: "", translationLanguage: await requestLocale() }} />
    </Translations>
  );
}
