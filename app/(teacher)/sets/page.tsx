import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { listClasses } from "@/lib/classes/classes";
import { getT, requestLocale } from "@/lib/i18n/request";
import { readShelf } from "@/lib/sets/shelf/shelf";
import { newSetAddress, readView, type ShelfParams } from "@/lib/sets/shelf/view";
import { OtherSources } from "./other-sources";
import { SetList } from "./shelf/set-list";

export const generateMetadata = titled("sets", (t) => t("list.title"));

export default async function SetsPage({
  searchParams,
}: {
  searchParams: Promise<ShelfParams>;
}): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const t = await getT("sets");
  const shelf = await readShelf(teacher, readView(await searchParams), await requestLocale());
  const classes = shelf.isLarge ? await listClasses(teacher) : [];
  const hasSets = shelf.inUseCount + shelf.archivedCount > 0;
  const ways = (
    <>
      <ButtonLink href={newSetAddress(shelf.view.folder)} look="primary">
        <Plus aria-hidden />
        {t("list.new")}
      </ButtonLink>
      <OtherSources />
    </>
  );
  return (
    <>
      <PageHeader title={t("list.title")}>{hasSets && ways}</PageHeader>
      {hasSets ? (
        <SetList
          shelf={shelf}
          classes={classes.map(({ id, name }) => ({ id, name }))}
          isInDepartment={teacher.isInDepartment}
        />
      ) : (
        <EmptyState title={t("list.emptyTitle")} detail={t("list.emptyDetail")}>
          {ways}
        </EmptyState>
      )}
    </>
  );
}
