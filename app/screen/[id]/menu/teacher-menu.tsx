import { LogOut, Printer, Square } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button, ButtonLink } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { useTable } from "../table-context";
import { usePreference } from "../use-preference";
import { ScoresPanel, TurnsPanel } from "./ledger-panels";
import { PlayersPanel } from "./players-panel";

const PANELS = { players: PlayersPanel, scores: ScoresPanel, turns: TurnsPanel };
type Panel = keyof typeof PANELS;

/** Everything here is a command like any other, so Undo takes it back. */
export function TeacherMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("screen");
  const { view, info, send } = useTable();
  const names: Panel[] = view.turn ? ["players", "scores", "turns"] : ["scores", "turns"];
  const [panel, setPanel] = useState<Panel>(view.turn ? "players" : "scores");
  const [hasMotion, toggleMotion] = usePreference("motion");
  const Shown = PANELS[panel];
  return (
    <Dialog title={t("tool.menu")} onClose={onClose} isWide>
      <div className="flex flex-wrap gap-2">
        {names.map((name) => (
          <Button
            key={name}
            look={name === panel ? "primary" : "secondary"}
            aria-pressed={name === panel}
            onClick={() => setPanel(name)}
          >
            {t(`menu.${name}`)}
          </Button>
        ))}
      </div>
      <div className="h-[52vh] overflow-y-auto p-1">
        <Shown />
      </div>
      <div className="flex flex-wrap items-center gap-2 border-t border-line pt-3">
        <label className="me-auto flex items-center gap-2 font-bold">
          <input type="checkbox" className="size-6" checked={hasMotion} onChange={toggleMotion} />
          {t("menu.motion")}
        </label>
        {!view.isWordOnScreen && (
          <ButtonLink href={`/screen/${info.gameId}/list`} target="_blank" prefetch={false}>
            <Printer aria-hidden />
            {t("menu.printList")}
          </ButtonLink>
        )}
        {info.isOwner && (
          <ButtonLink href="/games" prefetch={false}>
            <LogOut aria-hidden />
            {t(view.turn ? "menu.continueLater" : "menu.allGames")}
          </ButtonLink>
        )}
        {view.turn && (
          <Button
            look="danger"
            onClick={() => {
              send({ type: "finish" });
              onClose();
            }}
          >
            <Square aria-hidden />
            {t("menu.finish")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
