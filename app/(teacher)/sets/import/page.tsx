import type { ReactNode } from "react";
import { KeptDraft } from "@/app/_ui/drafts/draft";
import { LanguageNames } from "@/app/_ui/languages/language-names";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { getSet, lastLanguages, listSets } from "@/lib/sets/sets";
import { forPicker } from "@/lib/sets/shelf/picker";
import { ImportPage } from "./import-form";

export const generateMetadata = titled("import", (t) => t("page.title"));

interface Props {
  searchParams: Promise<{ into?: string | string[] }>;
}

export default async function Page({ searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { into } = await searchParams;
  const target = typeof into === "string" ? await orNotFound(getSet(teacher, into)) : undefined;
  const sets = forPicker(await listSets(teacher, { withArchived: true }))
    .filter(({ id, archivedAt }) => !archivedAt || id === target?.id)
    .map(({ id, title, origin, language, translationLanguage }) => ({
      id,
      title: origin ? `${title} (${origin})` : title,
      language,
      translationLanguage,
    }));
  const usual = (await lastLanguages(teacher)) ?? {
    language: "",
    translationLanguage: await requestLocale(),
  };
  const t = await getT("import");
  return (
    <Translations namespaces={["import", "sets", "fill", "shelf"]}>
      <PageHeader title={t("page.title")} />
      <KeptDraft accountId={teacher.id} form={`import-${target?.id ?? "new"}`}>
        <LanguageNames tags={[usual.language, usual.translationLanguage]}>
          <ImportPage sets={sets} into={target?.id} usual={usual} />
        </LanguageNames>
      </KeptDraft>
    </Translations>
  );
}
