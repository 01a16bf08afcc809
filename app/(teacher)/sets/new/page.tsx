import type { ReactNode } from "react";
import { KeptDraft } from "@/app/_ui/drafts/draft";
import { LanguageNames } from "@/app/_ui/languages/language-names";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { lastLanguages } from "@/lib/sets/sets";
import { folderLabel } from "@/lib/sets/shelf/folders";
import { readView, type ShelfParams } from "@/lib/sets/shelf/view";
import { OtherSources } from "../other-sources";
import { NewSetForm } from "./new-set-form";

export const generateMetadata = titled("sets", (t) => t("list.new"));

export default async function NewSetPage({
  searchParams,
}: {
  searchParams: Promise<ShelfParams>;
}): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const last = await lastLanguages(teacher);
  const start = last ?? { language: "", translationLanguage: await requestLocale() };
  const { folder } = readView(await searchParams);
  const t = await getT("sets");
  return (
    <Translations namespaces={["sets", "import", "fill"]}>
      <PageHeader title={t("list.new")} detail={folder.length > 0 && <bdi>{folderLabel(folder)}</bdi>}>
        <OtherSources />
      </PageHeader>
      <KeptDraft accountId={teacher.id} form="new-set">
        <LanguageNames tags={[start.language, start.translationLanguage]}>
          <NewSetForm start={start} folder={folder} />
        </LanguageNames>
      </KeptDraft>
    </Translations>
  );
}
