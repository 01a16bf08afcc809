import { Check, TriangleAlert } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Canvas } from "@/app/_play/shared/canvas";
import { ConditionText, Die, ModeIcon } from "@/app/_play/shared/cards";
import { unlessDoubleTap, type Tap } from "@/app/_play/shared/double-tap";
import { SideIcon, useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useBuzzer } from "@/app/_play/shared/use-buzzer";
import { useKeys } from "@/app/_play/shared/use-keys";
import { EXTRA_SECONDS, type Moment } from "@/app/_play/shared/use-moment";
import { useWhoPlays } from "@/app/_play/shared/use-who-plays";
import { ListNumber, WordInPlay } from "@/app/_play/shared/word-in-play";
import { Button } from "@/app/_ui/button";
import { toggled } from "@/app/_ui/toggled";
import { formatOf } from "@/lib/engine/format-of";
import { HelpKeys } from "../parts/help-keys";
import { Interlude } from "../parts/interlude";
import { KeyCap } from "../parts/key-cap";
import { SideButtons, TEAM_BUTTONS } from "../parts/side-buttons";
import { StageClock, moodAt, useStageMoment } from "../parts/stage-clock";
import { WithHat } from "../parts/with-hat";
import { TwistNews } from "../twists/twist-news";
import { AtOnce } from "../word-first";
import { HiddenWord, useWordOnDevice } from "./on-device";
import { PlayControls } from "./play-controls";

function TurnLine({ turn, moment }: { turn: ShownTurn; moment: Moment }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { view, mayAct } = useTable();
  const { isSimultaneous } = formatOf(view);
  const namesOf = useNames();
  const [{ side, explainers }] = turn.lineups;
  const guessed = turn.showings.filter(({ outcome }) => outcome === "guessed").length;
  const who = useWhoPlays(turn) ?? namesOf(explainers);
  return (
    <div className="flex min-w-0 grow flex-wrap items-center gap-x-5 portrait:basis-3/5">
      <h2 className="headline flex min-w-0 items-center gap-2 text-4xl portrait:text-2xl">
        {!isSimultaneous && <SideIcon side={side} />}
        <bdi className="min-w-0 leading-snug wrap-break-word landscape:truncate">{who}</bdi>
      </h2>
      <div className="flex min-w-0 items-center gap-x-4 text-xl font-extrabold text-ink-soft portrait:flex-wrap portrait:text-base landscape:whitespace-nowrap">
        <span className="flex items-center gap-1">
          <ModeIcon mode={turn.mode} className="size-6" />
          {t(`rules:mode.${turn.mode}.name`)}
        </span>
        {isSimultaneous && mayAct && <span className="landscape:truncate">{t("playing.markTeams")}</span>}
        {!isSimultaneous && (
          <span className="flex items-center gap-1 text-good">
            <Check aria-hidden strokeWidth={4} className="size-5" />
            {turn.words === null
              ? t("playing.guessed", { count: guessed })
              : t("playing.guessedOf", { guessed, words: turn.words })}
          </span>
        )}
        {turn.roll && <Die roll={turn.roll} className="size-7" />}
        {turn.isWarned && (
          <span className="flex items-center gap-1 text-bad">
            <TriangleAlert aria-hidden className="size-5" />
            {t("playing.warned")}
          </span>
        )}
        <span role="status" className="rounded-full bg-bad px-4 text-2xl text-white empty:hidden">
          {moment.phase === "lastAnswer" && t("playing.lastAnswer")}
        </span>
      </div>
    </div>
  );
}

function AddTime({ turn }: { turn: number }): ReactNode {
  const { t } = useTranslation("screen");
  const { send } = useTable();
  const add = (tap: Tap): void =>
    unlessDoubleTap("time", tap, () => send({ type: "addTime", turn, seconds: EXTRA_SECONDS }));
  useKeys((key, event) => {
    if (key === "+") add(event);
    return key === "+";
  });
  return (
    <Button look="quiet" size="small" data-spare className="shrink-0" aria-keyshortcuts="Plus" onClick={add}>
      {t("control.addTime", { seconds: EXTRA_SECONDS })}
      <KeyCap name="+" />
    </Button>
  );
}

export function Playing({ turn }: { turn: ShownTurn }): ReactNode {
  const { view, send, mayAct } = useTable();
  const { audience, isSimultaneous } = formatOf(view);
  const moment = useStageMoment(turn);
  const about = { turn: turn.number, showing: turn.showings.length - 1 };
  const [picking, setPicking] = useState<{ showing: number; sides: number[] | undefined }>();
  const together = picking?.showing === about.showing ? picking.sides : undefined;
  const setTogether = (sides: number[] | undefined): void => setPicking({ showing: about.showing, sides });

  useBuzzer(turn, moment, mayAct ? 0 : null);
  const isOnDevice = useWordOnDevice();
  if (!moment) return null;

  const isWaiting = turn.cover === "waiting";
  const isShowing = (moment.phase === "play" || moment.phase === "lastAnswer") && !isWaiting;
  const isDrawing = isShowing && turn.mode === "draw" && view.hasCanvas && !turn.word;
  const guessers = isShowing ? turn.guessingSides : [];
  const pick = (side: number, isWithShift = false): void => {
    if (audience === "otherSides" && (together || isWithShift)) setTogether(toggled(together ?? [], side));
    else send({ type: "guess", ...about, by: [side] });
  };
  const columns = Math.ceil(view.sides.length / 12);
  const isCrowded = (audience === "otherSides" && columns > 1) || (turn.mode === "draw" && view.hasCanvas);

  return (
    <>
      <WithHat
        mood={moodAt(moment, turn.clock.limitMs)}
        size={isCrowded ? "small" : "usual"}
        above={
          <>
            <StageClock turn={turn} className={isCrowded ? "size-28 text-5xl" : undefined} />
            {mayAct && turn.clock.limitMs !== null && <AddTime turn={turn.number} />}
          </>
        }
      >
        <div className="flex items-center gap-4 portrait:flex-wrap portrait:gap-y-1">
          <TurnLine turn={turn} moment={moment} />
          <TwistNews />
          {turn.condition && (
            <p className="rounded-2xl border-2 border-gold bg-gold-wash px-4 py-1 text-center text-2xl leading-tight portrait:order-last portrait:grow landscape:max-w-md">
              <ConditionText condition={turn.condition} />
            </p>
          )}
          {isDrawing && !isOnDevice && turn.listing && (
            <p className="max-w-56 text-center text-5xl leading-none">
              <ListNumber listing={turn.listing} />
            </p>
          )}
        </div>
        <div
          data-dealt
          className={`flex grow gap-4 portrait:flex-col landscape:min-h-0 ${view.help ? "portrait:*:first:min-h-80" : "portrait:*:first:min-h-32"}`}
        >
          {isDrawing && <Canvas turn={turn} />}
          {isShowing && !isDrawing && (
            <AtOnce>
              {(newest) => (
                <WordInPlay turn={newest} HelpButtons={HelpKeys}>
                  {isOnDevice && <HiddenWord turn={newest} />}
                </WordInPlay>
              )}
            </AtOnce>
          )}
          {!isShowing && <Interlude moment={moment} />}
          {audience === "otherSides" && (
            <SideButtons
              sides={guessers}
              picked={together ?? []}
              onPick={pick}
              className={`grid shrink-0 auto-rows-[minmax(0,4.5rem)] gap-1.5 portrait:max-h-[25dvh] portrait:w-full portrait:auto-rows-[minmax(3rem,max-content)] portrait:grid-cols-2 portrait:overflow-y-auto portrait:text-sm landscape:content-center ${["w-52 text-lg", "w-88 grid-cols-2 text-base", "w-[28rem] grid-cols-3 text-sm"][columns - 1] ?? "w-[34rem] grid-cols-5 text-xs"}`}
            />
          )}
        </div>
        {isSimultaneous && (
          <AtOnce>
            {({ showings }) => (
              <SideButtons
                sides={guessers}
                picked={showings.at(-1)?.guessedBy ?? []}
                onPick={pick}
                className={TEAM_BUTTONS}
              />
            )}
          </AtOnce>
        )}
      </WithHat>
      <PlayControls turn={turn} moment={moment} together={together} onTogether={setTogether} />
    </>
  );
}
