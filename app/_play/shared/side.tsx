import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TeamIcon, useTeamName } from "@/app/_ui/team";
import { useTable } from "./table-context";

/** A team goes by its mascot, if it has chosen one. */
function useOwnTeamName(): (side: number) => string {
  const { mascots } = useTable().view;
  const usualName = useTeamName();
  return (side) => mascots[side]?.term ?? usualName(side);
}

/** Lists players by name. In a game with no names, it lists their teams. */
export function useNames(): (players: number[]) => string {
  const { i18n } = useTranslation("screen");
  const { names, view, info } = useTable();
  const teamName = useOwnTeamName();
  const teamsOf = (players: number[]): string[] =>
    view.sides.flatMap((it, side) => (it.players.some((own) => players.includes(own)) ? teamName(side) : []));
  return (players) =>
    new Intl.ListFormat(i18n.language).format(
      info.isUnnamed ? teamsOf(players) : players.map((player) => names[player] ?? ""),
    );
}

export function useSideName(): (side: number) => string {
  const { seating, sides } = useTable().view;
  const [teamName, namesOf] = [useOwnTeamName(), useNames()];
  return (side) => {
    const { players = [], away = [] } = sides[side] ?? {};
    return seating === "teams" ? teamName(side) : namesOf(players.length > 0 ? players : away);
  };
}

const MemoTeamIcon = memo(TeamIcon);

/** Only a team has an icon. */
export function SideIcon({ side }: { side: number }): ReactNode {
  const { seating, mascots } = useTable().view;
  return seating === "teams" && <MemoTeamIcon side={side} mascot={mascots[side]?.emoji} />;
}

export function SideName({ side, className }: { side: number; className?: string }): ReactNode {
  const { mascots } = useTable().view;
  return (
    <bdi lang={mascots[side]?.language} className={className}>
      {useSideName()(side)}
    </bdi>
  );
}

export function SideBadge({ side, mayWrap = false }: { side: number; mayWrap?: boolean }): ReactNode {
  return (
    <span
      className={`inline-flex items-center gap-[0.3em] align-middle ${mayWrap ? "" : "max-w-full min-w-0"}`}
    >
      <SideIcon side={side} />
      <SideName
        side={side}
        className={mayWrap ? "" : "min-w-0 leading-snug portrait:wrap-break-word landscape:truncate"}
      />
    </span>
  );
}
