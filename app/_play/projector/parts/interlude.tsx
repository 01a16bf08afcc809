import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import type { Moment } from "@/app/_play/shared/use-moment";

/** What stands in the word's place while it is not showing. `note` goes beneath the countdown. */
export function Interlude({
  moment: { phase, seconds },
  note,
}: {
  moment: Moment;
  note?: string;
}): ReactNode {
  const { t } = useTranslation("screen");
  const text = phase === "paused" ? "playing.paused" : phase === "over" ? "playing.timeUp" : "ready.faceAway";
  return (
    <Fit max={7} className="headline grow portrait:min-h-40">
      {phase === "countdown" ? (
        <>
          <p key={seconds} className="stage-land mx-auto w-fit px-[0.2em] text-[2.8em] leading-none">
            {t("number", { value: seconds })}
          </p>
          {note && <p className="text-[0.4em]">{note}</p>}
        </>
      ) : (
        t(text)
      )}
    </Fit>
  );
}
