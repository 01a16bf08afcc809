import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { likelyPair, ownCopyOf } from "@/lib/sets/starter/own-copies";
import { TOPIC_IDS, starterSet } from "@/lib/sets/starter/starter-set";
import { STARTER_LANGUAGES, starterLanguageOf } from "@/lib/sets/starter/starter-word";
import { languageName } from "@/lib/text/language";
import { Library } from "./library";

export const generateMetadata = titled("library", (t) => t("title"));

interface Props {
  searchParams: Promise<{ language?: unknown; translation?: unknown }>;
}

export default async function LibraryPage({ searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const [t, locale, query] = await Promise.all([getT("library"), requestLocale(), searchParams]);
  const language = starterLanguageOf(query.language);
  const translation = starterLanguageOf(query.translation);
  const pair = language
    ? { language, translationLanguage: translation && translation !== language ? translation : ("" as const) }
    : await likelyPair(teacher, locale);
  const topics = await Promise.all(
    TOPIC_IDS.map(async (id) => {
      const set = starterSet(id, pair.language, pair.translationLanguage);
      return { id, set, copyId: await ownCopyOf(teacher, set) };
    }),
  );
  const languages = STARTER_LANGUAGES.map((tag) => ({ tag, name: languageName(tag, locale) }));
  return (
    <Translations namespaces={["library"]}>
      <PageHeader title={t("title")} detail={t("detail")}>
        <ButtonLink href="/sets">{t("back")}</ButtonLink>
      </PageHeader>
      <Library pair={pair} languages={languages} topics={topics} />
    </Translations>
  );
}
