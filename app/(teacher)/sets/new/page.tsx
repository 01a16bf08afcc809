import type { ReactNode } from "react";
import { KeptDraft } from "@/app/_ui/drafts/draft";
import { LanguageNames } from "@/app/_ui/languages/language-names";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { lastLanguages } from "@/lib/sets/sets";
import { OtherSources } from "../other-sources";
import { NewSetForm } from "./new-set-form";

export const generateMetadata = titled("sets", (t) => t("list.new"));

export default async function NewSetPage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const last = await lastLanguages(teacher);
  const start = last ?? { language: "", translationLanguage: await requestLocale() };
  const t = await getT("sets");
  return (
    <Translations namespaces={["sets", "import", "fill"]}>
      <PageHeader title={t("list.new")}>
        <OtherSources />
      </PageHeader>
      <KeptDraft accountId={teacher.id} form="new-set">
        <LanguageNames tags={[start.language, start.translationLanguage]}>
          <NewSetForm start={start} />
        </LanguageNames>
      </KeptDraft>
    </Translations>
  );
}
