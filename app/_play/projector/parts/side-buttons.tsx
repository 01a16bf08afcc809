import { Check } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { unlessDoubleTap, type Tap } from "@/app/_play/shared/double-tap";
import { useSideName } from "@/app/_play/shared/side";
import { sideKeys } from "@/app/_play/shared/side-keys";
import { useTable } from "@/app/_play/shared/table-context";
import { useKeys } from "@/app/_play/shared/use-keys";
import { TeamIcon } from "@/app/_ui/team";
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
          aria-pressed={picked.includes(side)}
          onClick={(event) => pick(side, event, event.shiftKey)}
          className={`flex min-h-0 min-w-0 items-center gap-[0.35em] rounded-xl border border-line-strong bg-card px-[0.4em] font-extrabold aria-pressed:border-good aria-pressed:bg-good aria-pressed:text-white ${sides.includes(side) && key.startsWith(typed) ? "" : "opacity-35"}`}
        >
          {key && <KeyCap name={key} />}
          {view.seating === "teams" && <TeamIcon side={side} />}
          <bdi className="min-w-0 text-start leading-[1.1] wrap-anywhere landscape:line-clamp-2">
            {nameOf(side)}
          </bdi>
          {picked.includes(side) && (
            <Check aria-hidden strokeWidth={4} className="ms-auto size-[1em] shrink-0" />
          )}
        </button>
      ))}
    </div>
  );
}

/** The layout of a row of teams. */
export const TEAM_BUTTONS =
  "grid shrink-0 gap-2 text-xl portrait:auto-rows-[minmax(3rem,auto)] portrait:grid-cols-2 landscape:h-20 landscape:auto-cols-fr landscape:grid-flow-col landscape:has-[>:nth-child(6)]:h-28 landscape:has-[>:nth-child(6)]:grid-rows-2";
