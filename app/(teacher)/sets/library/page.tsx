import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { LEXICON_LANGUAGES, lexiconLanguageOf } from "@/lib/lexicon/languages";
import { LIMITS } from "@/lib/limits";
import { listTopics } from "@/lib/sets/starter/library";
import { likelyPair } from "@/lib/sets/starter/own-copies";
import { languageName } from "@/lib/text/language";
import { Library } from "./library";

export const generateMetadata = titled("library", (t) => t("title"));

interface Props {
  searchParams: Promise<{ language?: unknown; translation?: unknown; search?: unknown }>;
}

export default async function LibraryPage({ searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const [t, locale, query] = await Promise.all([getT("library"), requestLocale(), searchParams]);
  const language = lexiconLanguageOf(String(query.language));
  const translation = lexiconLanguageOf(String(query.translation));
  const pair = language
    ? { language, translationLanguage: translation && translation !== language ? translation : ("" as const) }
    : await likelyPair(teacher, locale);
  const search = typeof query.search === "string" ? query.search.slice(0, LIMITS.nameLength).trim() : "";
  const topics = await listTopics(teacher, { ...pair, locale, search });
  const languages = LEXICON_LANGUAGES.map((tag) => ({ tag, name: languageName(tag, locale) })).sort((a, b) =>
    a.name.localeCompare(b.name, locale),
  );
  return (
    <Translations namespaces={["library"]}>
      <PageHeader title={t("title")} detail={t("detail")}>
        <ButtonLink href="/sets">{t("back")}</ButtonLink>
      </PageHeader>
      <Library pair={pair} search={search} languages={languages} topics={topics} />
    </Translations>
  );
}
