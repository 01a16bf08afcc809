"use client";

import { ChevronRight, Folder as FolderIcon } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ButtonLink } from "@/app/_ui/button-link";
import { Link } from "@/app/_ui/link";
import type { Folder } from "@/lib/sets/shelf/folders";
import type { Shelf, ShelfFolder } from "@/lib/sets/shelf/shelf";
import { NO_FILTER, addressOf, type ShelfView } from "@/lib/sets/shelf/view";

function folderAddress(view: ShelfView, folder: Folder): string {
  return addressOf({ ...view, filter: NO_FILTER, folder, page: 1 });
}

export function FolderRow({
  row,
  view,
  tick,
}: {
  row: ShelfFolder;
  view: ShelfView;
  tick: ReactNode;
}): ReactNode {
  const { t } = useTranslation("sets");
  return (
    <li className="flex items-center gap-4 px-4">
      {tick}
      <Link
        href={folderAddress(view, row.folder)}
        className="group flex min-w-0 grow items-center gap-3 py-3"
      >
        <FolderIcon aria-hidden className="size-7 shrink-0 fill-gold-wash text-ink-soft" />
        <span className="flex min-w-0 grow flex-wrap items-baseline gap-x-3">
          <bdi className="min-w-0 text-xl font-black wrap-anywhere group-hover:text-accent group-hover:underline">
            {row.folder.at(-1)}
          </bdi>{" "}
          <span className="text-ink-soft">{t("list.count", { count: row.setCount })}</span>
        </span>
        <ChevronRight aria-hidden className="me-3 size-5 shrink-0 text-ink-soft rtl:-scale-x-100" />
      </Link>
    </li>
  );
}

/** The way back up from the open folder. */
export function FolderTrail({ view }: { view: ShelfView }): ReactNode {
  const { t } = useTranslation("shelf");
  if (view.folder.length === 0) return null;
  return (
    <nav
      aria-label={t("folders")}
      className="flex flex-wrap items-center gap-1 text-xl font-black wrap-anywhere"
    >
      {view.folder.map((_, depth) => (
        <Fragment key={depth}>
          <Link href={folderAddress(view, view.folder.slice(0, depth))} className="link">
            <bdi>{view.folder[depth - 1] ?? t("allSets")}</bdi>
          </Link>
          <ChevronRight aria-hidden className="size-5 shrink-0 text-ink-soft rtl:-scale-x-100" />
        </Fragment>
      ))}
      <bdi aria-current="page">{view.folder.at(-1)}</bdi>
    </nav>
  );
}

export function PageLinks({ shelf: { view, pageCount } }: { shelf: Shelf }): ReactNode {
  const { t } = useTranslation("shelf");
  const { page } = view;
  if (pageCount === 1) return null;
  return (
    <div className="flex flex-wrap items-center gap-3">
      <p className="me-auto text-ink-soft">{t("pages.place", { page, total: pageCount })}</p>
      {page > 1 && (
        <ButtonLink href={addressOf({ ...view, page: page - 1 })}>{t("pages.previous")}</ButtonLink>
      )}
      {page < pageCount && (
        <ButtonLink href={addressOf({ ...view, page: page + 1 })}>{t("pages.next")}</ButtonLink>
      )}
    </div>
  );
}
