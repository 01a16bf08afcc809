import { Lightbulb, Pause, Play, Square } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { EndDialog } from "@/app/_play/shared/room/end-dialog";
import { SupportDialog } from "@/app/_play/shared/room/support-dialog";
import { TableCards } from "@/app/_play/shared/room/table-cards";
import { useRoomAction, type RoomProps } from "@/app/_play/shared/room/use-room-action";
import { FeedTrouble } from "@/app/_play/shared/trouble";
import { useAwake } from "@/app/_play/shared/use-awake";
import { Notice } from "@/app/_ui/notice";
import { HatCharacter } from "@/app/_ui/stage/hat-character";
import type { Overview } from "@/lib/engine/protocol/frame";
import { Confetti } from "./effects/confetti";
import { Finale } from "./finale/finale";
import { Controls } from "./parts/controls";
import { Bar, GoalBar } from "./score-strip";
import { useScreen } from "./screen-context";
import { useRoomSounds } from "./sound/use-room-sounds";
import { OpeningDemonstration } from "./stage/opening-demonstration";
import { WordPreview } from "./stage/preview";
import { TopBar } from "./top-bar";

/** Shows progress toward the teacher's target or, with none, toward every word being guessed at some table. */
function ClassProgress({ guessed, target, different, words }: Overview["progress"]): ReactNode {
  const { t } = useTranslation("play");
  if (target !== null) return <GoalBar target={target} reached={guessed} />;
  return (
    <div className="flex items-center gap-x-4 portrait:flex-col portrait:items-stretch">
      <p className="headline shrink-0 text-4xl">{t("tables.guessed", { count: guessed })}</p>
      <Bar share={different / words} />
      <p className="shrink-0 text-xl font-bold text-ink-soft">
        {t("tables.different", { different, words })}
      </p>
    </div>
  );
}

function Stage({ game, overview }: RoomProps): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { gameId } = useScreen().info;
  const router = useRouter();
  const { act, problem } = useRoomAction();
  const [isEnding, setEnding] = useState(false);
  const [isSwitching, setSwitching] = useState(false);
  const { preview, recap, tables, progress } = overview;
  if (preview)
    return <WordPreview words={preview} onBegin={() => act({ type: "all", command: "endPreview" })} />;

  const isOver = tables.every(({ turn }) => !turn);
  const board = (
    <>
      <div className="flex items-center gap-4 *:last:grow">
        <HatCharacter
          key={progress.guessed}
          mood={game.isPaused && !isOver ? "asleep" : progress.guessed > 0 ? "cheering" : "happy"}
          className="w-28 portrait:hidden"
        />
        <ClassProgress {...progress} />
      </div>
      <Fit max={1.9} className="grow">
        <TableCards
          game={game}
          overview={overview}
          onStepIn={(number) => router.push(`/screen/${gameId}?table=${number + 1}`)}
        />
      </Fit>
    </>
  );
  if (isOver) {
    return (
      <Finale recap={recap}>
        <h2 className="headline text-center text-6xl">
          {t(
            progress.guessed >= (progress.target ?? Infinity) ? "screen:goal.reached" : "screen:podium.title",
          )}
        </h2>
        {board}
        {progress.guessed > 0 && <Confetti />}
      </Finale>
    );
  }
  return (
    <>
      <p role="status" className="rounded-2xl bg-gold py-2 text-center text-5xl font-black empty:hidden">
        {game.isPaused && t("allPaused")}
      </p>
      {board}
      <Notice tone="problem">{problem}</Notice>
      <Controls
        controls={[
          { label: t("screen:menu.support"), keys: ["M"], Icon: Lightbulb, run: () => setSwitching(true) },
          { label: t("screen:menu.finish"), keys: ["E"], Icon: Square, run: () => setEnding(true) },
          {
            label: t(game.isPaused ? "tables.resume" : "tables.pause"),
            keys: ["Space", "PageDown"],
            Icon: game.isPaused ? Play : Pause,
            run: () => act({ type: "all", command: game.isPaused ? "resume" : "pause" }),
            isMain: true,
          },
        ]}
      />
      {isSwitching && <SupportDialog onClose={() => setSwitching(false)} />}
      {isEnding && <EndDialog onClose={() => setEnding(false)} />}
    </>
  );
}

export function TablesScreen({ game, overview }: RoomProps): ReactNode {
  const { t } = useTranslation("play");
  const isOn = overview.tables.some(({ turn }) => turn);
  const { joinCode, isLocked } = overview;
  useAwake(isOn);
  const mute = useRoomSounds({ game, overview });
  return (
    <>
      <TopBar tools={[mute]}>
        {isOn && joinCode && !isLocked && (
          <p className="text-lg font-bold text-ink-soft">{t("tables.code", { code: joinCode })}</p>
        )}
      </TopBar>
      <FeedTrouble />
      <main className="flex min-h-0 grow flex-col gap-3 px-5 py-3 portrait:overflow-y-auto">
        <OpeningDemonstration overview={overview}>
          <Stage game={game} overview={overview} />
        </OpeningDemonstration>
      </main>
    </>
  );
}
