import { ArrowRight, Layers, Play, Printer, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ModeIcon } from "@/app/_play/shared/cards";
import { Fit } from "@/app/_play/shared/fit";
import { SideBadge, useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { Controls, ONWARD } from "../parts/controls";
import { useWordOnDevice } from "./on-device";

function Lineups({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("screen");
  const { format, seating } = useTable().view;
  const namesOf = useNames();
  const [{ side, explainers, guessers }] = turn.lineups;
  const caption = "text-[0.3em] font-extrabold text-ink-soft portrait:text-[max(0.3em,12px)]";

  if (format === "race") {
    const columns = turn.lineups.length <= 3 ? turn.lineups.length : Math.ceil(turn.lineups.length / 2);
    return (
      <>
        <p className="mb-[0.3em] text-[0.45em] font-extrabold">{t("ready.takeSeats")}</p>
        <ul
          className="grid gap-[0.15em] p-[0.1em] portrait:grid-cols-1!"
          style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
        >
          {turn.lineups.map((lineup) => (
            <li key={lineup.side} className="card flex flex-col items-center gap-[0.08em] p-[0.18em]">
              <span className={caption}>
                <SideBadge side={lineup.side} mayWrap />
              </span>
              <bdi className="my-auto text-[0.55em] font-black">{namesOf(lineup.guessers)}</bdi>
              {turn.number === 0 && <span className="text-[0.27em]">{namesOf(lineup.explainers)}</span>}
            </li>
          ))}
        </ul>
      </>
    );
  }
  if (format === "pairs" || format === "personal") {
    return (
      <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-x-[0.3em]">
        <p className={`col-start-1 ${caption}`}>{t("ready.explainer")}</p>
        <p className={`col-start-3 ${caption}`}>{t("ready.guesser")}</p>
        <bdi className="font-black">{namesOf(explainers)}</bdi>
        <ArrowRight aria-hidden className="size-[0.6em] text-accent rtl:rotate-180" strokeWidth={3} />
        <bdi className="font-black">{namesOf(guessers)}</bdi>
      </div>
    );
  }
  return (
    <>
      {seating === "teams" && (
        <p className="text-[0.42em] font-black">
          <SideBadge side={side} />
        </p>
      )}
      <p className="my-[0.1em] font-black">
        <bdi>{namesOf(format === "hotSeat" ? guessers : explainers)}</bdi>
      </p>
      <p className={caption}>{t(`ready.${format}`)}</p>
    </>
  );
}

/** Before the first turn, everyone needs to find their team. */
function TeamLists(): ReactNode {
  const { sides } = useTable().view;
  const namesOf = useNames();
  return (
    <Fit max={1.5} className="grow-2 basis-0 portrait:min-h-28">
      <div className="flex justify-center-safe gap-[0.4em]">
        {sides.map(
          ({ players }, side) =>
            players.length > 0 && (
              <p key={side} className="max-w-[22em] flex-1 rounded-xl border border-line p-[0.4em]">
                <b className="block font-black">
                  <SideBadge side={side} mayWrap />
                </b>{" "}
                {namesOf(players)}
              </p>
            ),
        )}
      </div>
    </Fit>
  );
}

export function Ready({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { view, send, names, info } = useTable();
  const { format } = view;
  const isOnDevice = useWordOnDevice();
  const [{ explainers, guessers, reader }] = turn.lineups;
  const [featured] = format === "hotSeat" ? guessers : explainers;
  const isSalon = format === "salon";
  const about = { turn: turn.number };
  const secrecy =
    format === "hotSeat" || format === "race"
      ? undefined
      : view.isWordOnScreen
        ? "faceAway"
        : isOnDevice
          ? "useDevice"
          : "useList";
  const notes = [
    turn.isWarmUp && t("ready.warmUp"),
    secrecy && t(`ready.${secrecy}`),
    reader !== undefined && t("ready.reader", { name: names[reader] }),
  ].filter(Boolean);

  return (
    <>
      <section aria-live="polite" className="flex min-h-0 grow-3 basis-0 flex-col portrait:min-h-40">
        <Fit max={7} className="grow">
          <Lineups turn={turn} />
        </Fit>
      </section>
      {turn.number === 0 && view.seating === "teams" && format !== "race" && <TeamLists />}
      <div className="mx-auto flex max-w-6xl flex-col items-center gap-1 rounded-2xl bg-paper-deep px-6 py-2 text-center text-lg portrait:px-3 portrait:text-sm">
        {turn.number === 0 && <p>{t(`rules:format.${format}.how`)}</p>}
        {!isSalon && (
          <p>
            <ModeIcon mode={turn.mode} className="me-2 inline size-6 text-accent" />
            <b className="me-2 font-black">{t(`rules:mode.${turn.mode}.name`)}</b>{" "}
            {t(`rules:mode.${turn.mode}.rule`)}
          </p>
        )}
        {notes.length > 0 && <p className="font-extrabold">{notes.join(" ")}</p>}
      </div>
      <Controls
        controls={[
          turn.number === 0 &&
            secrecy === "useList" && {
              label: t("menu.printList"),
              keys: [],
              Icon: Printer,
              run: () => open(`/screen/${info.gameId}/list`),
            },
          format !== "race" &&
            featured !== undefined && {
              label: t("control.skip"),
              keys: ["K"],
              Icon: SkipForward,
              run: () => send({ type: "skip", ...about, player: featured }),
            },
          {
            label: t(isSalon ? "salon.turnCard" : "control.start"),
            keys: ONWARD,
            Icon: isSalon ? Layers : Play,
            run: () => send({ type: isSalon ? "turnCard" : "start", ...about }),
            isMain: true,
          },
        ]}
      />
    </>
  );
}
