import { animate } from "motion";
import { memo, useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStill } from "@/app/_ui/stage/use-still";

const SECONDS_A_POINT = 0.09;
const LONGEST_SECONDS = 1;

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
    const counting = animate(reached.current, value, {
      duration: Math.min(LONGEST_SECONDS, distance * SECONDS_A_POINT),
      onUpdate: (latest) => setShown((reached.current = Math.round(latest))),
    });
    return () => counting.stop();
  }, [value, isStill]);
  // One point more shows at once, with the key that gave it. Adding 0 turns a rounded -0 into 0.
  return t("number", { value: isStill || Math.abs(value - shown) <= 1 ? value : shown + 0 });
});
