import { memo, useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStill } from "@/app/_ui/stage/use-still";

const STEP_MS = 70;
const MOST_STEPS = 14;

/** A number that runs through those between when it changes. With `from`, it also does so when it first shows. */
export const CountUp = memo(function CountUp({
  value,
  from = value,
}: {
  value: number;
  from?: number;
}): ReactNode {
  const { t } = useTranslation("screen");
  const isStill = useStill();
  const [shown, setShown] = useState(from);
  const reached = useRef(from);
  useEffect(() => {
    const distance = Math.abs(value - reached.current);
    if (distance === 0) return;
    if (distance === 1 || isStill) return setShown((reached.current = value));
    // A timer costs one frame for each figure, where an animation would ask for every frame.
    const [start, steps] = [reached.current, Math.min(MOST_STEPS, distance)];
    let step = 0;
    const timer = setInterval(() => {
      if (++step >= steps) clearInterval(timer);
      setShown((reached.current = Math.round(start + ((value - start) * step) / steps)));
    }, STEP_MS);
    return () => clearInterval(timer);
  }, [value, isStill]);
  // One point more shows at once, with the key that gave it. Adding 0 turns a rounded -0 into 0.
  return t("number", { value: isStill || Math.abs(value - shown) <= 1 ? value : shown + 0 });
});
