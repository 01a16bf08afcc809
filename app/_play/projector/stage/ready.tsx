import { Layers, Play, Printer, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ModeIcon } from "@/app/_play/shared/cards";
import { Fit } from "@/app/_play/shared/fit";
import { SideBadge, useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { teamColour } from "@/app/_ui/team";
import { formatOf } from "@/lib/engine/format-of";
import { Controls, ONWARD } from "../parts/controls";
import { Speech, WithHat } from "../parts/with-hat";
import { TeamChoosing } from "../twists/team-choosing";
import { TwistNews } from "../twists/twist-news";
import { useWordOnDevice } from "./on-device";

/** Lists each team's members, so that everyone can find their team before the first turn. */
function TeamLists(): ReactNode {
  const { sides } = useTable().view;
  const namesOf = useNames();
  return (
    <Fit max={1.5} className="grow-2 basis-0 portrait:min-h-28">
      <div className="flex justify-center-safe gap-[0.5em] pb-[0.3em]">
        {sides.map(
          ({ players }, side) =>
            players.length > 0 && (
              <p
                key={side}
                data-team={teamColour(side)}
                className="paper max-w-[22em] flex-1 p-[0.2em] font-bold"
              >
                <b className="team-fill block rounded-[calc(var(--round)-0.2em)] p-[0.2em] font-black">
                  <SideBadge side={side} mayWrap />
                </b>{" "}
                <span className="block p-[0.3em]">{namesOf(players)}</span>
              </p>
            ),
        )}
      </div>
    </Fit>
  );
}

export function Ready({ turn, upNext }: { turn: ShownTurn; upNext: ReactNode }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { view, send, names, info } = useTable();
  const { featured, isSimultaneous, hasTaskCards } = formatOf(view);
  const isOnDevice = useWordOnDevice();
  const [{ reader }] = turn.lineups;
  const [player] = turn.lineups[0][featured];
  const about = { turn: turn.number };
  const secrecy =
    featured === "guessers"
      ? undefined
      : view.isWordOnScreen
        ? "faceAway"
        : isOnDevice
          ? "useDevice"
          : "useList";
  const isSilent = turn.mode === "show" || turn.mode === "draw";
  const notes = [
    turn.isWarmUp && t("ready.warmUp"),
    secrecy && t(`ready.${secrecy}`),
    turn.stealingSides.length > 0 &&
      t(`rules:steal.${isSilent ? "watch" : view.isWordOnScreen ? "lookAway" : "listen"}`),
    reader !== undefined &&
      (info.isUnnamed ? t("ready.anyReader") : t("ready.reader", { name: names[reader] })),
  ].filter(Boolean);

  return (
    <>
      <WithHat mood={view.twists?.drawn ? "sly" : "happy"} size="large" above={<TeamChoosing />}>
        <TwistNews />
        <section aria-live="polite" className="flex min-h-0 grow-3 basis-0 flex-col portrait:min-h-40">
          <Fit max={9} className="grow">
            {upNext}
          </Fit>
        </section>
        {turn.number === 0 && view.seating === "teams" && !isSimultaneous && !info.isUnnamed && <TeamLists />}
        <Speech>
          {!hasTaskCards && (
            <p>
              <ModeIcon mode={turn.mode} className="me-2 inline size-6 text-accent" />
              <b className="me-2 font-black">{t(`rules:mode.${turn.mode}.name`)}</b>{" "}
              {t(`rules:mode.${turn.mode}.rule`)}
            </p>
          )}
          {notes.length > 0 && <p className="font-extrabold">{notes.join(" ")}</p>}
        </Speech>
      </WithHat>
      <Controls
        controls={[
          turn.number === 0 &&
            secrecy === "useList" && {
              label: t("menu.printList"),
              keys: [],
              Icon: Printer,
              isNeeded: true,
              run: () => open(`/screen/${info.gameId}/list`),
            },
          !isSimultaneous &&
            !info.isUnnamed &&
            player !== undefined && {
              label: t("control.skip"),
              keys: ["K"],
              Icon: SkipForward,
              run: () => send({ type: "skip", ...about, player }),
            },
          {
            label: t(hasTaskCards ? "salon.turnCard" : "control.start"),
            keys: ONWARD,
            Icon: hasTaskCards ? Layers : Play,
            run: () => send({ type: hasTaskCards ? "turnCard" : "start", ...about }),
            isMain: true,
          },
        ]}
      />
    </>
  );
}
