import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TeamIcon, useTeamName } from "@/app/_ui/team";
import { useTable } from "./table-context";

/** Lists players by name. In a game with no names, it lists their teams. */
export function useNames(): (players: number[]) => string {
  const { i18n } = useTranslation("screen");
  const { names, view, info } = useTable();
  const teamName = useTeamName();
  const teamsOf = (players: number[]): string[] =>
    view.sides.flatMap((it, side) => (it.players.some((own) => players.includes(own)) ? teamName(side) : []));
  return (players) =>
    new Intl.ListFormat(i18n.language).format(
      info.isUnnamed ? teamsOf(players) : players.map((player) => names[player] ?? ""),
    );
}

export function useSideName(): (side: number) => string {
  const { seating, sides } = useTable().view;
  const [teamName, namesOf] = [useTeamName(), useNames()];
  return (side) => {
    const { players = [], away = [] } = sides[side] ?? {};
    return seating === "teams" ? teamName(side) : namesOf(players.length > 0 ? players : away);
  };
}

export function SideBadge({ side, mayWrap = false }: { side: number; mayWrap?: boolean }): ReactNode {
  const { seating } = useTable().view;
  const name = useSideName()(side);
  return (
    <span
      className={`inline-flex items-center gap-[0.3em] align-middle ${mayWrap ? "" : "max-w-full min-w-0"}`}
    >
      {seating === "teams" && <TeamIcon side={side} />}
      <bdi className={mayWrap ? "" : "min-w-0 leading-snug portrait:wrap-break-word landscape:truncate"}>
        {name}
      </bdi>
    </span>
  );
}
