import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { PrintButton } from "@/app/_ui/print/print-button";
import { titled } from "@/app/_ui/titled";
import { SUPPORTS } from "@/lib/engine/rules";
import { printedLists } from "@/lib/games/live/listed-words";
import { screenInfo } from "@/lib/games/live/screen-info";
import { getT } from "@/lib/i18n/request";
import { BackToGame } from "../back-to-game";
import { requireReferee } from "../require-referee";
import { GameList } from "./game-list";

export const generateMetadata = titled("games", (t) => t("printed.title"));

const PAPER = "@page { margin: 12mm } @media print { body { background: none } }";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ support?: string }>;
}

/** The list is on paper only: this page may well be on the projector. */
export default async function ListPage({ params, searchParams }: Props): Promise<ReactNode> {
  const referee = await requireReferee();
  const info = await orNotFound(screenInfo(referee, (await params).id));
  const asked = (await searchParams).support;
  const support = SUPPORTS.find((it) => it === asked) ?? info.support;
  const lists = await printedLists(referee, info.gameId);
  const [t, rules] = [await getT("games"), await getT("rules")];
  return (
    <main className="mx-auto max-w-3xl p-6 print:max-w-none print:p-0">
      <style>{PAPER}</style>
      <div className="card flex flex-col gap-4 p-6 print:hidden">
        <PageHeader title={t("printed.title")} detail={t("printed.detail")} />
        <p>{t("printed.support")}</p>
        <div className="flex flex-wrap gap-2">
          {SUPPORTS.map((it) => (
            <ButtonLink
              key={it}
              href={`?support=${it}`}
              replace
              aria-current={it === support}
              className="aria-[current=true]:bg-accent-wash aria-[current=true]:ring-2 aria-[current=true]:ring-accent"
            >
              {rules(`support.${it}.name`)}
            </ButtonLink>
          ))}
        </div>
        <p className="text-ink-soft">{rules(`support.${support}.detail`)}</p>
        <div className="flex flex-wrap gap-2">
          <PrintButton>{t("printed.print")}</PrintButton>
          <BackToGame
            gameId={info.gameId}
            tableId={info.tableIds.length === 1 ? info.tableIds[0] : undefined}
          >
            {t("printed.toGame")}
          </BackToGame>
        </div>
      </div>
      {lists.map((list) => (
        <div key={list.name} className="mb-6 hidden print:block">
          <GameList list={list} support={support} info={info} />
        </div>
      ))}
    </main>
  );
}
