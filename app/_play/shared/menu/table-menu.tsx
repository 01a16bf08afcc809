import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../table-context";
import { PlayersPanel } from "./players-panel";
import { SupportPanel } from "./support-choice";
import { Tabs } from "./tabs";
import { ScoresPanel, TurnsPanel } from "./turns-and-scores-panels";

const PANELS = { players: PlayersPanel, scores: ScoresPanel, turns: TurnsPanel, support: SupportPanel };
type Panel = keyof typeof PANELS;

/** Undo takes back anything that is done here, except a switch of support. */
export function TableMenu(): ReactNode {
  const { t } = useTranslation("screen");
  const { view, info } = useTable();
  const all: Panel[] = view.turn ? ["players", "scores", "turns", "support"] : ["scores", "turns"];
  const names = all.filter((name) => name !== "players" || !info.isUnnamed);
  const [panel, setPanel] = useState<Panel>(names[0] ?? "scores");
  const Shown = PANELS[panel];
  return (
    <Tabs tabs={names.map((name) => [name, t(`menu.${name}`)])} chosen={panel} onChoose={setPanel}>
      <Shown />
    </Tabs>
  );
}
