import { useState, type ReactNode } from "react";
import { teamColour } from "@/app/_ui/team";

/** Fills the screen with the colour of the side in play. The colour before it slides off like a curtain. */
export function Backdrop({ side, children }: { side: number | undefined; children: ReactNode }): ReactNode {
  const team = side === undefined ? undefined : teamColour(side);
  const [shown, setShown] = useState<{ team?: number; leaving?: { team?: number } }>({ team });
  if (shown.team !== team) setShown({ team, leaving: { team: shown.team } });
  return (
    <div data-team={team} className="stage relative flex min-h-0 grow flex-col">
      {shown.leaving && (
        <div
          key={team}
          data-team={shown.leaving.team ?? "none"}
          className="stage curtain"
          onAnimationEnd={() => setShown({ team })}
        />
      )}
      {children}
    </div>
  );
}
