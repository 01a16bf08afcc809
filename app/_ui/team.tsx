import { Bird, Cat, Dog, Fish, Rabbit, Snail, Squirrel, Turtle } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Emoji } from "./emoji";

const TEAMS = [
  { name: "0", emoji: "🐱", Icon: Cat, colour: "text-team-0" },
  { name: "1", emoji: "🐟", Icon: Fish, colour: "text-team-1" },
  { name: "2", emoji: "🐢", Icon: Turtle, colour: "text-team-2" },
  { name: "3", emoji: "🐰", Icon: Rabbit, colour: "text-team-3" },
  { name: "4", emoji: "🐦", Icon: Bird, colour: "text-team-4" },
  { name: "5", emoji: "🐶", Icon: Dog, colour: "text-team-5" },
  { name: "6", emoji: "🐿️", Icon: Squirrel, colour: "text-team-6" },
  { name: "7", emoji: "🐌", Icon: Snail, colour: "text-team-7" },
] as const;

/** The value of `data-team` for a side. Pairs and single players share the teams' colours. */
export function teamColour(side: number): number {
  return side % TEAMS.length;
}

export function useTeamName(): (side: number) => string {
  const { t } = useTranslation("rules");
  return (side) => t(`team.${(TEAMS[side] ?? TEAMS[0]).name}`);
}

/**
 * A team has an animal as well as a colour, for children who cannot read and for those who cannot tell colours. For
 * adults it is a plain line drawing. A `mascot` is an emoji that the team chose in its place.
 */
export function TeamIcon({ side, mascot }: { side: number; mascot?: string }): ReactNode {
  const { Icon, emoji, colour } = TEAMS[side] ?? TEAMS[0];
  return (
    <span
      aria-hidden
      className={`inline-grid size-[1.5em] shrink-0 place-items-center rounded-full border-[0.09em] border-current bg-white ${colour}`}
    >
      <Emoji emoji={mascot ?? emoji} className={`flex text-[0.92em] ${mascot ? "" : "calm:hidden"}`} />
      {!mascot && <Icon className="hidden size-[0.95em]! calm:block" />}
    </span>
  );
}
