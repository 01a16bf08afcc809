import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { publicUrl } from "@/lib/public-url";
import { listSets } from "@/lib/sets/sets";
import { languageName } from "@/lib/text/language";
import { OtherSources } from "./other-sources";
import { SetList } from "./set-list";

export const generateMetadata = titled("sets", (t) => t("list.title"));

export default async function SetsPage(): Promise<ReactNode> {
  const sets = await listSets(await requireTeacher(), { withArchived: true });
  const [t, locale] = [await getT("sets"), await requestLocale()];
  // Named here, because the browser's names can differ from the server's.
  const tags = new Set(sets.flatMap((set) => [set.language, set.translationLanguage]).filter(Boolean));
  const languages = Object.fromEntries([...tags].map((tag) => [tag, languageName(tag, locale)]));
  const ways = (
    <>
      <ButtonLink href="/sets/new" look="primary">
        <Plus aria-hidden />
        {t("list.new")}
      </ButtonLink>
      <OtherSources />
    </>
  );
  return (
    <>
      <PageHeader title={t("list.title")}>{sets.length > 0 && ways}</PageHeader>
      {sets.length > 0 ? (
        <SetList sets={sets} languages={languages} publicUrl={publicUrl()} />
      ) : (
        <EmptyState title={t("list.emptyTitle")} detail={t("list.emptyDetail")}>
          {ways}
        </EmptyState>
      )}
    </>
  );
}
