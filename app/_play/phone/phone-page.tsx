import "@/app/_ui/stage/stage.css";
import "./phone.css";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { Notice } from "@/app/_ui/notice";
import { teamColour } from "@/app/_ui/team";
import { useAction } from "@/app/_ui/use-action";
import { formatOf } from "@/lib/engine/format-of";
import { deviceNumberOf } from "@/lib/games/seats/device-number";
import { askToLeaveSeat } from "./leave-seat";
import { Message, PhoneFrame, PhoneMain } from "./phone-parts";
import { StayAwake } from "./stay-awake";
import { TapRow, tapClass } from "./tap";
import { useOwnSide } from "./use-own-side";

/** Tells a device why it is not in the game: it is waiting or was removed, or the game has closed. */
function Outside(): ReactNode {
  const { t } = useTranslation(["play", "screen", "common"]);
  const { frame, link, info } = useGame();
  const action = useAction();
  if (link === "gone") {
    return (
      <>
        <Message picture="🎩" title={t("outside.gone")} />
        <form action="/join" className="flex">
          <button className={tapClass("main")}>{t("outside.joinAgain")}</button>
        </form>
      </>
    );
  }
  const { id, status, pairingCode, typedName } = frame?.seat ?? {};
  if (status === "removed") return <Message picture="✋" title={t("outside.removed")} />;
  if (status === "closed") return <Message picture="🌙" title={t("outside.closed")} />;
  if (!status) return <Message picture="🎩" title={t(link === "down" ? "offline" : "screen:link.opening")} />;
  return (
    <>
      <Message
        picture={pairingCode ? "💻" : "🙋"}
        title={t(pairingCode ? "remote.typeThis" : "outside.waiting")}
      >
        <p data-pairing-code dir="ltr" className="text-6xl font-black tracking-widest text-accent">
          {pairingCode}
        </p>
        {id && typedName && (
          <>
            <bdi className="text-4xl font-black">{typedName}</bdi>
            <p className="text-2xl font-bold text-ink-soft">
              {t("seats.ticket", { ticket: deviceNumberOf(id) })}
            </p>
          </>
        )}
      </Message>
      <Notice tone="problem">{action.problem}</Notice>
      <TapRow>
        <button
          type="button"
          className={tapClass("plain")}
          onClick={() => action.run(() => askToLeaveSeat(info.gameId))}
        >
          {t("common:cancel")}
        </button>
      </TapRow>
    </>
  );
}

/** A student's device wears their side's colour. Any other follows the side in play, as the projector does. */
function useColour(): number | undefined {
  const view = useGame().frame?.table?.view;
  const inPlay = view && !formatOf(view).isSimultaneous ? view.turn?.lineups[0].side : undefined;
  const side = useOwnSide() ?? inPlay;
  return side === undefined || side < 0 ? undefined : teamColour(side);
}

/** The outer layout of a phone's page. It shows `children` only once the device has been let in. */
export function PhonePage({ route, children }: { route: "play" | "remote"; children: ReactNode }): ReactNode {
  const { t, i18n } = useTranslation("common");
  const { frame, link, info } = useGame();
  const isOver = frame?.overview
    ? frame.overview.tables.every(({ turn }) => !turn)
    : !frame?.table?.view.turn;
  const nextGameId = isOver && frame?.seat?.nextGameId;
  useEffect(() => {
    if (nextGameId) location.replace(`/${route}/${nextGameId}`);
  }, [nextGameId, route]);
  // A remote and a student's seat are sent different things, and each has its page.
  const ownRoute = frame?.seat ? (frame.seat.kind === "remote" ? "remote" : "play") : route;
  useEffect(() => {
    if (ownRoute !== route) location.replace(`/${ownRoute}/${info.gameId}`);
  }, [ownRoute, route, info.gameId]);
  const colour = useColour();
  return (
    <PhoneFrame theme={frame?.game?.theme ?? info.theme} locale={i18n.language} colour={colour}>
      {frame?.game && link !== "gone" ? (
        children
      ) : (
        <PhoneMain>
          <h1 className="sr-only">{t("appName")}</h1>
          <Outside />
        </PhoneMain>
      )}
      <StayAwake />
    </PhoneFrame>
  );
}
