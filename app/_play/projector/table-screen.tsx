import { BookOpen, LayoutGrid, Settings2, Volume2, VolumeX } from "lucide-react";
import { useRouter } from "next/navigation";
import { memo, useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Announcer } from "@/app/_play/shared/announcer";
import { useFrameFact } from "@/app/_play/shared/game-context";
import { RefusalToast } from "@/app/_play/shared/refusal-toast";
import { TableContext, useTable, type Table } from "@/app/_play/shared/table-context";
import { useAfterPaint } from "@/app/_play/shared/use-after-paint";
import { useAwake } from "@/app/_play/shared/use-awake";
import { useFreshWord } from "@/app/_play/shared/use-fresh-word";
import { usePreference } from "@/app/_ui/use-preference";
import type { TableSession } from "@/lib/client/table-session";
import type { TableStatus } from "@/lib/client/table-status";
import type { Refusal, TableCommand } from "@/lib/engine/commands";
import { formatOf } from "@/lib/engine/format-of";
import { Backdrop } from "./backdrop";
import { Flights } from "./effects/flights";
import { Overtake } from "./effects/overtake";
import { TableFinale } from "./finale/table-finale";
import { LinkContext } from "./link-context";
import { LinkStatus } from "./link-status";
import { LeaveDialog } from "./menu/leave-dialog";
import { RulesDialog } from "./menu/rules-dialog";
import { TeacherMenu } from "./menu/teacher-menu";
import { Opening } from "./opening";
import { GameProgress } from "./progress";
import { ScoreStrip } from "./score-strip";
import { FORMAT_STAGES } from "./stage/format-stages";
import { OpeningDemonstration } from "./stage/opening-demonstration";
import { WordPreview } from "./stage/preview";
import { TopBar } from "./top-bar";
import { useDevicesPause } from "./use-devices-pause";
import { useSession } from "./use-session";
import { useSounds } from "./use-sounds";
import { AtOnce, NewestTable, isSameScene } from "./word-first";

function Stage(): ReactNode {
  const { view, send } = useTable();
  const { preview, turn } = view;
  if (preview) return <WordPreview words={preview} onBegin={() => send({ type: "endPreview" })} />;
  if (!turn) return <TableFinale />;
  const FormatStage = FORMAT_STAGES[view.format];
  return <FormatStage key={turn.number} turn={turn} />;
}

/** The sounds follow the clock. In a component of their own, they do not render the whole screen each second. */
function Sounds(): ReactNode {
  useSounds(useFrameFact((frame) => frame?.guessing?.count?.right ?? 0));
  return null;
}

function OpenTable({ session, isOneOfMany }: Omit<Shown, "table">): ReactNode {
  const { t } = useTranslation(["screen", "play"]);
  const { view, mayAct, number, info } = useTable();
  const router = useRouter();
  const [dialog, setDialog] = useState<"menu" | "rules" | "leave">();
  const [hasSound, toggleSound] = usePreference("sound");
  useAwake(view.turn !== null);
  useDevicesPause(session);

  // The engine refuses this unless a clock is running, and that refusal needs no message.
  const pause = (): void => void (view.turn && session.send({ type: "pause", turn: view.turn.number }));
  const open = (name: "menu" | "rules") => (): void => {
    pause();
    setDialog(name);
  };
  // With private answers the leaders are shown as each word is revealed.
  const hasScoreStrip = view.goal !== null || !formatOf(view).hasPrivateAnswers;
  const close = (): void => setDialog(undefined);
  const isOneSideUp = !view.preview && !formatOf(view).isSimultaneous;
  return (
    <Backdrop side={isOneSideUp ? view.turn?.lineups[0].side : undefined}>
      <AtOnce>{() => <Flights />}</AtOnce>
      <Overtake />
      <TopBar
        title={isOneOfMany ? t("play:table", { number: number + 1 }) : undefined}
        tools={[
          mayAct && {
            key: "S",
            label: t(hasSound ? "tool.mute" : "tool.unmute"),
            Icon: hasSound ? Volume2 : VolumeX,
            run: toggleSound,
          },
          isOneOfMany && {
            key: "A",
            label: t("play:tables.all"),
            Icon: LayoutGrid,
            isNamed: true,
            run: () => router.push(`/screen/${info.gameId}`),
          },
          { key: "R", label: t("tool.rules"), Icon: BookOpen, run: open("rules"), isNamed: !isOneOfMany },
          mayAct && { key: "M", label: t("tool.menu"), Icon: Settings2, run: open("menu"), isNamed: true },
        ]}
      >
        <GameProgress />
      </TopBar>
      <LinkStatus session={session} isLeaving={dialog === "leave"} />
      {view.turn && !view.preview && hasScoreStrip && <ScoreStrip />}
      <main className="flex min-h-0 grow flex-col gap-3 px-5 py-3 portrait:overflow-y-auto">
        <OpeningDemonstration>
          <Stage />
        </OpeningDemonstration>
      </main>
      {dialog === "rules" && <RulesDialog onClose={close} />}
      {dialog === "menu" && mayAct && (
        <TeacherMenu onClose={close} onLeaveUnsent={() => setDialog("leave")} />
      )}
      {dialog === "leave" && <LeaveDialog onClose={close} />}
    </Backdrop>
  );
}

interface Shown {
  session: TableSession;
  table: Table;
  isOneOfMany: boolean;
}

/** It is skipped while it waits for the next word to be drawn. */
const WholeScreen = memo(function WholeScreen({ session, table, isOneOfMany }: Shown): ReactNode {
  return (
    <TableContext value={table}>
      <OpenTable session={session} isOneOfMany={isOneOfMany} />
      <Sounds />
      <Announcer />
    </TableContext>
  );
});

function WordFirst({ newest, status }: { newest: Shown; status: TableStatus }): ReactNode {
  const shown = useAfterPaint(newest, ({ table }) => isSameScene(table, newest.table));
  const shownStatus = useAfterPaint(status, () => isSameScene(shown.table, newest.table));
  return (
    <NewestTable value={newest.table}>
      <LinkContext value={shownStatus}>
        <WholeScreen {...shown} />
      </LinkContext>
    </NewestTable>
  );
}

/** `number` is null for a game's only table. */
export function TableScreen({ tableId, number }: { tableId: string; number: number | null }): ReactNode {
  const [refusal, setRefusal] = useState<{ code: Refusal }>();
  const link = useSession(tableId, setRefusal);
  const { session, sketchbook, status } = link ?? {};
  const { view, role, names, version = 0, canUndo = false } = status ?? {};
  const isTooSoon = useFreshWord(view?.turn);
  const newest = useMemo((): Shown | undefined => {
    if (!session || !sketchbook || !view || !names) return undefined;
    const send = (command: TableCommand): void => {
      if (role === "referee" && isTooSoon(command)) return;
      const code = session.send(command);
      if (command.type !== "timeUp") setRefusal(code && { code });
    };
    const table = {
      id: tableId,
      number: number ?? 0,
      view,
      names,
      version,
      canUndo,
      send,
      sketchbook,
      mayAct: role !== "follower",
      turnsAndScores: () => session.turnsAndScores(),
      wordAhead: () => session.wordAhead(),
    };
    return { session, table, isOneOfMany: number !== null };
  }, [session, sketchbook, view, role, names, version, canUndo, tableId, number, isTooSoon]);
  if (!newest || !status) return <Opening hasFailed={Boolean(status?.failure)} />;
  return (
    <>
      <WordFirst newest={newest} status={status} />
      <RefusalToast refusal={refusal} />
    </>
  );
}
