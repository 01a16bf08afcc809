import { useState, type ReactNode } from "react";
import { RulesDialog } from "./menu/rules-dialog";
import { TeacherMenu } from "./menu/teacher-menu";
import { LinkStatus } from "./link-status";
import { ScoreStrip } from "./score-strip";
import { Choose } from "./stage/choose";
import { Finale } from "./stage/finale";
import { Playing } from "./stage/playing";
import { Preview } from "./stage/preview";
import { Ready } from "./stage/ready";
import { Review } from "./stage/review";
import { useTable } from "./table-context";
import { TopBar } from "./top-bar";
import { useRoom } from "./use-room";
import { useSounds } from "./use-sounds";

function Stage(): ReactNode {
  const { preview, turn } = useTable().view;
  if (preview) return <Preview words={preview} />;
  if (!turn) return <Finale />;
  const Phase = { ready: Ready, choose: Choose, playing: Playing, review: Review }[turn.phase];
  return <Phase key={turn.number} turn={turn} />;
}

export function GameScreen(): ReactNode {
  const { view, isHost, session } = useTable();
  const [dialog, setDialog] = useState<"menu" | "rules">();
  useRoom();
  useSounds();

  const open = (name: "menu" | "rules"): void => {
    // Refused, and rightly ignored, unless a clock is running.
    if (view.turn && isHost) session.send({ type: "pause", turn: view.turn.number });
    setDialog(name);
  };
  const close = (): void => setDialog(undefined);
  return (
    <>
      <TopBar onOpen={open} />
      <LinkStatus />
      {view.turn && !view.preview && <ScoreStrip />}
      <main className="flex min-h-0 grow flex-col gap-3 px-5 py-3">
        <Stage />
      </main>
      {dialog === "rules" && <RulesDialog onClose={close} />}
      {dialog === "menu" && isHost && <TeacherMenu onClose={close} />}
    </>
  );
}
