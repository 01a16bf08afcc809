import { useEffect, useEffectEvent, type ReactNode } from "react";
import { useStill } from "@/app/_ui/stage/use-still";
import { RulePictures } from "./rule-pictures";
import { RuleText } from "./rule-text";
import { Scene } from "./scene";
import { BEATS, RULES, ruleAt, type Play } from "./script";
import { useBeats } from "./use-beats";

const BEAT_MS = 2500;

/** Acts out one word beside the three rules, in 15 seconds. It fills the box that it is put in. */
export function Demonstration({ play, onEnd }: { play: Play; onEnd: () => void }): ReactNode {
  const isStill = useStill();
  const count = useBeats(BEAT_MS);
  const beat = BEATS[count] ?? "point";
  const isOver = count >= BEATS.length;
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    if (isOver) end();
  }, [isOver]);

  if (isStill) {
    return (
      <div className="my-auto text-2xl portrait:text-lg">
        <RulePictures play={play} />
      </div>
    );
  }
  return (
    <div className="flex min-h-0 grow gap-4 portrait:flex-col">
      <div className="[container-type:size] grid flex-5 place-items-center portrait:min-h-52">
        <div data-demonstration className="w-[min(100cqw,166cqh)]">
          <Scene play={play} beat={beat} />
        </div>
      </div>
      <ol className="flex flex-3 flex-col justify-center gap-3">
        {RULES.map(({ name, lastBeat }) => (
          <li
            key={name}
            aria-current={name === ruleAt(beat) ? "step" : undefined}
            className="card flex scale-92 items-center gap-3 p-2 text-xl leading-tight font-extrabold outline-gold transition-transform aria-[current]:scale-100 aria-[current]:outline-[0.35rem] portrait:text-base"
          >
            <div data-still className="stage w-[38%] shrink-0 rounded-lg">
              <Scene play={play} beat={lastBeat} />
            </div>
            <p className="min-w-0">
              <RuleText play={play} rule={name} />
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
