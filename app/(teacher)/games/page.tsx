import { ClipboardPaste, Play } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { listGames } from "@/lib/games/store/games";
import { getT } from "@/lib/i18n/request";
import { askedPage } from "@/lib/paging";
import { listSets } from "@/lib/sets/sets";
import { FirstSteps } from "./first-steps";
import { GameRow } from "./game-row";

export const generateMetadata = titled("common", (t) => t("area.games"));

export default async function GamesPage({
  searchParams,
}: {
  searchParams: Promise<{ page?: string }>;
}): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const t = await getT("games");
  const { games, page, hasMore } = await listGames(teacher, askedPage((await searchParams).page));
  if (games.length === 0) {
    const sets = await listSets(teacher);
    return (
      <>
        <PageHeader title={t("first.title")} detail={t("first.detail")} />
        <FirstSteps teacher={teacher} hasSet={sets.length > 0} />
      </>
    );
  }
  return (
    <>
      <PageHeader title={t("list.title")}>
        <ButtonLink href="/games/paste" size="large">
          <ClipboardPaste aria-hidden />
          {t("list.paste")}
        </ButtonLink>
        <ButtonLink href="/games/new" look="primary" size="large">
          <Play aria-hidden className="fill-current" />
          {t("start.title")}
        </ButtonLink>
      </PageHeader>
      <ul className="flex flex-col gap-3">
        {games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
      <div className="mt-5 flex justify-center gap-3">
        {page > 0 && <ButtonLink href={`/games?page=${page - 1}`}>{t("list.newer")}</ButtonLink>}
        {hasMore && <ButtonLink href={`/games?page=${page + 1}`}>{t("list.older")}</ButtonLink>}
      </div>
    </>
  );
}
