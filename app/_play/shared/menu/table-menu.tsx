import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../table-context";
import { PlayersPanel } from "./players-panel";
import { SupportPanel } from "./support-choice";
import { Tabs } from "./tabs";
import { ScoresPanel, TurnsPanel } from "./turns-and-scores-panels";

const PANELS = { players: PlayersPanel, scores: ScoresPanel, turns: TurnsPanel, support: SupportPanel };
type Panel = keyof typeof PANELS;

/** Undo takes back anything that is done here, except a switch of support. `more` is a tab of the caller's own. */
export function TableMenu({ more }: { more?: { label: string; panel: ReactNode } }): ReactNode {
  const { t } = useTranslation("screen");
  const { view, info } = useTable();
  const all: Panel[] = view.turn ? ["players", "scores", "turns", "support"] : ["scores", "turns"];
  const names = all.filter((name) => name !== "players" || !info.isUnnamed);
  const [panel, setPanel] = useState<Panel | "more">(names[0] ?? "scores");
  const Shown = panel === "more" ? undefined : PANELS[panel];
  const tabs = names.map((name): [Panel | "more", string] => [name, t(`menu.${name}`)]);
  if (more) tabs.push(["more", more.label]);
  return (
    <Tabs tabs={tabs} chosen={panel} onChoose={setPanel}>
      {Shown ? <Shown /> : more?.panel}
    </Tabs>
  );
}
