import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button";
import { NumberedList } from "@/app/_ui/numbered-list";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { PrintButton } from "@/app/_ui/print/print-button";
import { titled } from "@/app/_ui/titled";
import { SUPPORTS } from "@/lib/engine/rules";
import { listedWords } from "@/lib/games/live/listed-words";
import { screenInfo } from "@/lib/games/live/screen-info";
import { getT } from "@/lib/i18n/request";
import { requireReferee } from "../require-referee";
import { BackToGame } from "./back-to-game";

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
  const words = await listedWords(referee, info.gameId);
  const t = await getT("games");
  const { isPictureOnly } = info;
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
              {t(`support.${it}.name`)}
            </ButtonLink>
          ))}
        </div>
        <p className="text-ink-soft">{t(`support.${support}.detail`)}</p>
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
      {[...new Set(words.map(({ listName }) => listName))].map((name) => {
        const listed = words.filter(({ listName }) => listName === name);
        return (
          <div key={name} className="mb-6 hidden print:block">
            <NumberedList
              title={name}
              language={listed[0]?.language ?? ""}
              words={listed.map(
                ({ listNumber, term, language, translationLanguage, related, pictureId, ...word }) => ({
                  number: listNumber,
                  term,
                  language,
                  translationLanguage,
                  translation: support === "help" ? word.translation : "",
                  note:
                    (support !== "plain" &&
                      [
                        support === "help" && !word.translation && word.definition,
                        related.length > 0 && t(`printed.${support}`, { words: related.join(", ") }),
                      ]
                        .filter(Boolean)
                        .join(" · ")) ||
                    undefined,
                  ...((support === "help" || isPictureOnly) && {
                    emoji: word.emoji,
                    pictureUrl: pictureId ? `/api/games/${info.gameId}/pictures/${pictureId}` : undefined,
                  }),
                }),
              )}
            />
          </div>
        );
      })}
    </main>
  );
}
