import { useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { unlessDoubleTap } from "@/app/_play/shared/double-tap";
import type { HandsCursor, HandsStep } from "@/app/_play/shared/partners/use-hands";
import { useKeys } from "@/app/_play/shared/use-keys";
import { KeyCap } from "../parts/key-cap";

/** By count. Letters carry on where the digits end, so that every count in a class of 36 has one key. */
const KEYS = [..."0123456789ABCDEFGHI"];
const DIGITS = 10;
/** No one counts a word's hands this quickly, so a second digit that comes so soon belongs to the first. */
const SECOND_DIGIT_MS = 600;
const MOST_IN_A_ROW = 19;

/** A button for every count from none to all. It stays in the page after the last word, for that word's second digit. */
export function CountPad({ hands: { steps, at, record } }: { hands: HandsCursor }): ReactNode {
  const { t } = useTranslation(["partners", "screen"]);
  const step = steps[at];
  const lastDigit = useRef<{ step: HandsStep; count: number; at: number }>(undefined);
  useKeys((key, event) => {
    const count = KEYS.indexOf(key);
    if (count < 0) return false;
    const first = lastDigit.current;
    lastDigit.current = undefined;
    const whole = (first?.count ?? 0) * DIGITS + count;
    const isSecond = first && count < DIGITS && event.timeStamp - first.at < SECOND_DIGIT_MS;
    if (isSecond && whole >= DIGITS && whole <= first.step.pairs) record(first.step, whole);
    else if (step) {
      record(step, count);
      if (count < DIGITS) lastDigit.current = { step, count, at: event.timeStamp };
    }
    return true;
  });
  if (!step) return null;
  const rows = Math.ceil((step.pairs + 1) / MOST_IN_A_ROW);
  return (
    <div
      dir="ltr"
      role="group"
      aria-label={t("hands.question")}
      className="grid shrink-0 justify-center gap-x-1 gap-y-2 portrait:grid-cols-5!"
      style={{ gridTemplateColumns: `repeat(${Math.ceil((step.pairs + 1) / rows)}, minmax(0, 6rem))` }}
    >
      {Array.from({ length: step.pairs + 1 }, (_, count) => (
        <button
          key={count}
          type="button"
          aria-label={t("count.pairs", { count })}
          aria-keyshortcuts={KEYS[count]}
          aria-pressed={step.count === count}
          onMouseDown={(event) => event.preventDefault()}
          onClick={(event) => unlessDoubleTap("count", event, () => record(step, count))}
          className={`flex flex-col items-center justify-center rounded-xl bg-card font-black shadow-card hover:bg-gold-wash aria-pressed:bg-gold aria-pressed:underline ${rows > 1 ? "text-lg" : "min-h-20 text-3xl"}`}
        >
          {t("screen:number", { value: count })}
          {count >= DIGITS && rows === 1 && (
            <span className="text-base">
              <KeyCap name={KEYS[count] ?? ""} />
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
