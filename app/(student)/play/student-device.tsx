import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { askToLeaveSeat } from "@/app/_play/phone/leave-seat";
import { PhonePage } from "@/app/_play/phone/phone-page";
import { Message, PhoneMain } from "@/app/_play/phone/phone-parts";
import { PhoneStage } from "@/app/_play/phone/phone-stage";
import { PhoneTable } from "@/app/_play/phone/phone-table";
import { useOwnSide } from "@/app/_play/phone/use-own-side";
import { GameOnScreen, useGame, type GameProps } from "@/app/_play/shared/game-context";
import { FeedTrouble } from "@/app/_play/shared/trouble";
import { Emoji } from "@/app/_ui/emoji";
import { TeamIcon, useTeamName } from "@/app/_ui/team";
import { OwnWords } from "./own-words";

const SMALL_BUTTON = "min-h-11 shrink-0 rounded-xl px-2 text-sm font-bold text-ink-soft underline";

/** The student's name, beside their team's mascot if they are in a team and otherwise their own animal. */
function Owner(): ReactNode {
  const { t } = useTranslation("play");
  const { seat, game, table } = useGame().frame ?? {};
  const teamName = useTeamName();
  const side = useOwnSide();
  const player = seat?.player ?? null;
  const team = table?.view.seating === "teams" ? side : undefined;
  const mascot = table?.view.mascots[team ?? -1];
  return (
    <>
      {team === undefined ? (
        <Emoji
          emoji={player === null ? "🎩" : (game?.animals[player] ?? "")}
          label=""
          className="flex shrink-0 rounded-full bg-white p-1 text-2xl"
        />
      ) : (
        <span className="flex text-[1.7rem]">
          <TeamIcon side={team} mascot={mascot?.emoji} />
        </span>
      )}
      <div className="min-w-0 grow leading-tight wrap-break-word">
        <h1 className="font-black">
          <bdi>{player === null ? t("lobby.shared") : game?.names[player]}</bdi>
        </h1>
        {team !== undefined && (
          <bdi lang={mascot?.language} className="block w-fit text-sm leading-tight font-bold">
            {mascot?.term ?? teamName(team)}
          </bdi>
        )}
      </div>
    </>
  );
}

/** Who this device is. Giving up the seat takes two taps. */
function Header(): ReactNode {
  const { t } = useTranslation(["play", "common"]);
  const { frame, info } = useGame();
  const [isAsking, setAsking] = useState(false);
  const { seat, game, table } = frame ?? {};
  const number = table ? ((game?.tableCount ?? 0) > 1 ? table.number : null) : (seat?.tableNumber ?? null);
  const leave = (): void => void askToLeaveSeat(info.gameId).catch(() => setAsking(false));
  const mayLeave = table?.view.turn?.phase !== "playing";
  return (
    <header
      data-own-header
      className="flex min-h-12 shrink-0 items-center gap-2 bg-paper-deep px-3 md:rounded-b-(--round)"
    >
      <Owner />
      {number !== null && !isAsking && (
        <p className="shrink-0 rounded-full bg-gold px-3 font-black">{t("table", { number: number + 1 })}</p>
      )}
      {mayLeave && isAsking && (
        <button type="button" className={`${SMALL_BUTTON} text-bad!`} onClick={leave}>
          {t("device.leave")}
        </button>
      )}
      {mayLeave && (
        <button type="button" className={SMALL_BUTTON} onClick={() => setAsking(!isAsking)}>
          {isAsking ? t("common:cancel") : t("device.notYou")}
        </button>
      )}
    </header>
  );
}

function Seated(): ReactNode {
  const { t } = useTranslation("play");
  const { game, table, seat } = useGame().frame ?? {};
  if (table) {
    return (
      <PhoneTable table={table}>
        <PhoneMain>
          {game?.isPaused && table.view.turn ? (
            <Message picture="✋" title={t("allPaused")} />
          ) : (
            <PhoneStage />
          )}
        </PhoneMain>
      </PhoneTable>
    );
  }
  if (game?.tableCount !== 0) {
    return (
      <PhoneMain>
        <Message picture="🙋" title={t("device.noTable")} />
      </PhoneMain>
    );
  }
  return (
    <PhoneMain>
      {game.collectsWords ? (
        <OwnWords words={seat?.words ?? []} />
      ) : (
        <Message picture="✅" title={t("device.isIn")}>
          <p className="text-ink-soft">{t("device.startsSoon")}</p>
        </Message>
      )}
    </PhoneMain>
  );
}

export function StudentDevice(props: GameProps): ReactNode {
  return (
    <GameOnScreen {...props} streamPath={`/api/play/games/${props.info.gameId}/stream`}>
      <PhonePage route="play">
        <Header />
        <FeedTrouble />
        <Seated />
      </PhonePage>
    </GameOnScreen>
  );
}
