import { Check } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { unlessDoubleTap, type Tap } from "@/app/_play/shared/double-tap";
import { SideIcon, SideName, useSideName } from "@/app/_play/shared/side";
import { sideKeys } from "@/app/_play/shared/side-keys";
import { useTable } from "@/app/_play/shared/table-context";
import { useKeys } from "@/app/_play/shared/use-keys";
import { teamColour } from "@/app/_ui/team";
import { KeyCap } from "./key-cap";

/** A first digit that is not followed in this time is forgotten. */
const DIGIT_MS = 2000;

interface Props {
  sides: number[];
  picked: number[];
  onPick: (side: number, isWithShift: boolean) => void;
  className: string;
}

/** A button for each side that may have guessed. Typing a side's number, of one or more digits, presses its button. */
export function SideButtons({ sides, picked, onPick, className }: Props): ReactNode {
  const { view, mayAct, info } = useTable();
  const nameOf = useSideName();
  const [typed, setTyped] = useState("");
  const all = sideKeys(view, nameOf, info.locale);
  const digits = all[0]?.key?.length ?? 1;

  const pick = (side: number, tap: Tap, isWithShift: boolean): void =>
    unlessDoubleTap(`side ${side}`, tap, () => onPick(side, isWithShift));

  useKeys((key, event) => {
    if (!mayAct || !/^\d$/.test(key)) return false;
    const side = all.find((it) => it.key === typed + key)?.side;
    setTyped(typed.length + 1 < digits ? typed + key : "");
    if (side !== undefined && sides.includes(side)) pick(side, event, false);
    return true;
  });
  useEffect(() => {
    const timer = setTimeout(() => setTyped(""), DIGIT_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const present = all.filter(({ side }) => view.sides[side]?.players.length);
  return (
    <div className={className}>
      {present.map(({ side, key = "" }) => (
        <button
          key={side}
          type="button"
          disabled={!mayAct || !sides.includes(side)}
          data-team={teamColour(side)}
          aria-pressed={picked.includes(side)}
          onClick={(event) => pick(side, event, event.shiftKey)}
          className={`side-button relative flex min-h-0 min-w-0 items-center gap-[0.35em] px-[0.4em] font-black ${view.seating === "teams" ? "team-fill" : "bg-card"} ${sides.includes(side) && key.startsWith(typed) ? "" : "opacity-35"}`}
        >
          {key && <KeyCap name={key} />}
          <SideIcon side={side} />
          <SideName
            side={side}
            className="min-w-0 text-start leading-[1.1] wrap-anywhere landscape:line-clamp-2"
          />
          {picked.includes(side) && (
            <Check
              aria-hidden
              strokeWidth={4}
              className="stage-land absolute -end-1 -top-2 size-[1.3em] rounded-full bg-good p-[0.2em] text-white ring-2 ring-white"
            />
          )}
        </button>
      ))}
    </div>
  );
}

/** The layout of a row of teams. */
export const TEAM_BUTTONS =
  "grid shrink-0 gap-3 text-xl landscape:not-has-[>:nth-child(4)]:text-3xl landscape:has-[>:nth-child(5)]:text-lg portrait:auto-rows-[minmax(3rem,auto)] portrait:grid-cols-2 landscape:h-18 landscape:auto-cols-fr landscape:grid-flow-col landscape:has-[>:nth-child(5)]:h-26 landscape:has-[>:nth-child(5)]:grid-rows-2";
