import { Bird, Cat, Dog, Fish, Rabbit, Snail, Squirrel, Turtle } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

const TEAMS = [
  { name: "0", Icon: Cat, fill: "bg-team-0" },
  { name: "1", Icon: Fish, fill: "bg-team-1" },
  { name: "2", Icon: Turtle, fill: "bg-team-2" },
  { name: "3", Icon: Rabbit, fill: "bg-team-3" },
  { name: "4", Icon: Bird, fill: "bg-team-4" },
  { name: "5", Icon: Dog, fill: "bg-team-5" },
  { name: "6", Icon: Squirrel, fill: "bg-team-6" },
  { name: "7", Icon: Snail, fill: "bg-team-7" },
] as const;

/** The value of `data-team` for a side. Pairs and single players share the teams' colours. */
export function teamColour(side: number): number {
  return side % TEAMS.length;
}

export function useTeamName(): (side: number) => string {
  const { t } = useTranslation("rules");
  return (side) => t(`team.${(TEAMS[side] ?? TEAMS[0]).name}`);
}

/** A team has an animal as well as a colour, for children who cannot read and for those who cannot tell colours. */
export function TeamIcon({ side }: { side: number }): ReactNode {
  const { Icon, fill } = TEAMS[side] ?? TEAMS[0];
  return (
    <span
      aria-hidden
      className={`inline-grid size-[1.5em] shrink-0 place-items-center rounded-full text-white ${fill}`}
    >
      <Icon className="size-[1.05em]!" />
    </span>
  );
}
