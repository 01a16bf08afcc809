import type { ReactNode } from "react";
import { KeptDraft } from "@/app/_ui/drafts/draft";
import { LanguageNames } from "@/app/_ui/languages/language-names";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { listClasses } from "@/lib/classes/classes";
import { getT, requestLocale } from "@/lib/i18n/request";
import { getSet, lastLanguages } from "@/lib/sets/sets";
import { FromText } from "./from-text";
import { Saved } from "./saved";

export const generateMetadata = titled("text", (t) => t("title"));

interface Props {
  searchParams: Promise<{ saved?: string | string[] }>;
}

export default async function Page({ searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const [t, locale, { saved }] = [await getT("text"), await requestLocale(), await searchParams];
  const set = typeof saved === "string" ? await orNotFound(getSet(teacher, saved)) : undefined;
  const usual = (await lastLanguages(teacher)) ?? { language: "", translationLanguage: locale };
  return (
    <Translations namespaces={["text", "import", "sets"]}>
      <PageHeader title={t("title")} />
      {set ? (
        <Saved
          set={{ id: set.id, title: set.title }}
          classes={(await listClasses(teacher)).map(({ id, name }) => ({ id, name }))}
        />
      ) : (
        <KeptDraft accountId={teacher.id} form="from-text">
          <LanguageNames tags={[usual.language, usual.translationLanguage]}>
            <FromText usual={usual} />
          </LanguageNames>
        </KeptDraft>
      )}
    </Translations>
  );
}
