import { ArrowLeftRight, Eye, EyeOff, Play, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ModeIcon } from "@/app/_play/shared/cards";
import { Fit } from "@/app/_play/shared/fit";
import { SideIcon, useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { Controls, ONWARD } from "../parts/controls";
import { Speech, WithHat } from "../parts/with-hat";
import { TeamChoosing } from "../twists/team-choosing";
import { TwistNews } from "../twists/twist-news";
import { PairCounts } from "./pair-counts";
import { useBoardCue, useExplainersTask } from "./use-cues";

const FACING = "bg-gold";
const AWAY = "bg-ink text-white";

function Role({
  Icon,
  colours,
  title,
  task,
}: {
  Icon: LucideIcon;
  colours: string;
  title: string;
  task: string;
}): ReactNode {
  return (
    <p
      className={`stage-land flex flex-col items-center justify-center self-stretch rounded-(--round) border-4 border-white p-[0.4em] shadow-card ${colours}`}
    >
      <Icon aria-hidden className="size-[2.2em]" />
      <b className="font-black">{title}</b>
      <span className="text-[0.65em] font-bold">{task}</span>
    </p>
  );
}

/** What each of two neighbours does, for a class that pairs up by itself. */
function Roles({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("partners");
  const task = useExplainersTask(turn);
  return (
    <Fit max={3.2} className="grow portrait:min-h-40">
      <div className="mx-auto grid max-w-[20em] grid-cols-[1fr_auto_1fr] items-center gap-[0.4em] p-[0.3em]">
        <Role Icon={Eye} colours={FACING} title={t("role.facing")} task={task} />
        <ArrowLeftRight aria-hidden className="size-[1.2em]" strokeWidth={3} />
        <Role Icon={EyeOff} colours={AWAY} title={t("role.away")} task={t("task.guess")} />
      </div>
    </Fit>
  );
}

function PairList({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("partners");
  const namesOf = useNames();
  const pairs = turn.lineups.flatMap(({ side, pairs: own = [] }) => own.map((pair) => ({ ...pair, side })));
  const half = (Icon: LucideIcon, colours: string, label: string, text: string): ReactNode => (
    <span
      className={`flex grow items-center gap-[0.3em] px-[0.4em] py-[0.15em] text-start font-black ${colours}`}
    >
      <Icon aria-label={label} role="img" className="size-[1em] shrink-0" />
      <bdi>{text}</bdi>
    </span>
  );
  return (
    <>
      <p className="flex justify-center gap-2 text-xl *:grow-0 *:rounded-full">
        {half(Eye, FACING, t("role.facing"), t("role.facing"))}
        {half(EyeOff, AWAY, t("role.away"), t("role.away"))}
      </p>
      <Fit max={2.2} className="grow portrait:min-h-80">
        <ul
          aria-label={t("pairs")}
          className="grid gap-[0.45em] p-[0.15em] portrait:grid-cols-2!"
          style={{ gridTemplateColumns: `repeat(${Math.ceil(Math.sqrt(pairs.length * 0.8))}, 1fr)` }}
        >
          {pairs.map(({ side, explainers, guessers }) => (
            <li key={explainers[0]} className="flex items-center gap-[0.2em]">
              {turn.lineups.length > 1 && <SideIcon side={side} />}
              <span className="flex grow flex-col self-stretch overflow-clip rounded-[0.4em] ring-2 ring-white">
                {half(Eye, FACING, t("role.facing"), namesOf(explainers))}
                {half(EyeOff, AWAY, t("role.away"), namesOf(guessers))}
              </span>
            </li>
          ))}
        </ul>
      </Fit>
    </>
  );
}

/** Before a board: who faces the screen, and who turns away. */
export function PairUp({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["partners", "screen", "rules"]);
  const { view, send, mayAct } = useTable();
  const cue = useBoardCue(turn);
  const isByNeighbour = view.partners?.pairing === "neighbour";
  return (
    <>
      <WithHat mood="happy" size={isByNeighbour ? "large" : "small"} above={<TeamChoosing />}>
        <TwistNews />
        <h2 aria-live="polite" className="headline stage-land mx-auto text-center text-5xl leading-tight">
          {cue}
        </h2>
        {isByNeighbour ? <Roles turn={turn} /> : <PairList turn={turn} />}
        <Speech>
          <p>
            <ModeIcon mode={turn.mode} className="me-2 inline size-6 text-accent" />
            <b className="me-2 font-black">{t(`rules:mode.${turn.mode}.name`)}</b>{" "}
            {t(`rules:mode.${turn.mode}.rule`)}
          </p>
          {turn.number === 0 && isByNeighbour && <p>{t(turn.lineups.length > 1 ? "teamsByRoom" : "trio")}</p>}
          {turn.isWarmUp && <p className="font-extrabold">{t("screen:ready.warmUp")}</p>}
          {view.isUnnamed && mayAct && <PairCounts turn={turn} />}
        </Speech>
      </WithHat>
      <Controls
        controls={[
          {
            label: t("screen:control.start"),
            keys: ONWARD,
            Icon: Play,
            run: () => send({ type: "start", turn: turn.number }),
            isMain: true,
          },
        ]}
      />
    </>
  );
}
