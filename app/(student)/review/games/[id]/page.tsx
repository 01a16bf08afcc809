import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button-class";
import { ButtonLink } from "@/app/_ui/button-link";
import { Link } from "@/app/_ui/link";
import { ForgetKept } from "@/app/_ui/offline/forget";
import { EmptyState } from "@/app/_ui/page-parts";
import { currentStudent } from "@/lib/auth/student-session";
import { currentDevice } from "@/lib/games/seats/device-session";
import { getT } from "@/lib/i18n/request";
import { deviceGame, gameStanding } from "@/lib/review/open/device-games";
import { gameWordList } from "@/lib/review/open/game-words";
import { outlineOf } from "@/lib/review/open/word-list";
import { GameWatch } from "../../parts/game-watch";
import { OpenPractice } from "../../practice/open-practice";

export default async function GamePracticePage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const [t, { id }, device] = [await getT("review"), await params, await currentDevice()];
  if (!device || !(await deviceGame(device, id))) {
    return (
      <EmptyState isPage title={t("open.noSeat")}>
        <ForgetKept />
        <ButtonLink href="/review">{t("title")}</ButtonLink>
      </EmptyState>
    );
  }
  const { isOver, nextGameId } = await gameStanding(device, id);
  if (!isOver || nextGameId) {
    return (
      <EmptyState isPage title={t("open.stillPlaying")} detail={t("open.stillPlayingDetail")}>
        {!nextGameId && <GameWatch gameId={id} awaitsEnd />}
        <a href={`/play/${nextGameId ?? id}`} className={buttonClass({ look: "primary", size: "large" })}>
          {t("open.backToGame")}
        </a>
      </EmptyState>
    );
  }
  return (
    <OpenPractice source={{ gameId: id }} outline={await outlineOf(await gameWordList(device, id))}>
      <Link href="/review" className="link py-2">
        {t((await currentStudent()) ? "open.otherSignedIn" : "open.signIn")}
      </Link>
    </OpenPractice>
  );
}
