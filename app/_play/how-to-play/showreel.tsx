"use client";

import { Pause, Play as PlayIcon } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStill } from "@/app/_ui/stage/use-still";
import { Scene } from "./scene";
import { BEATS, type Play } from "./script";
import { useBeats } from "./use-beats";

/** A whole word fits in the ten seconds that a visitor gives a page. */
const BEAT_MS = 1500;
const ACTS = [
  { format: "race", mode: "explain", example: "rocket", appExplains: false, theme: "bold", team: "none" },
  { format: "hotSeat", mode: "draw", example: "snowman", appExplains: false, theme: "playful", team: "1" },
  { format: "salon", mode: "show", example: "rocket", appExplains: false, theme: "bold", team: "3" },
] as const satisfies (Play & { theme: string; team: string })[];

/** The stage, playing by itself. It opens on a full picture, which is all that shows without scripts or motion. */
export function Showreel(): ReactNode {
  const { t } = useTranslation("howto");
  const [isPaused, setPaused] = useState(false);
  const isStill = useStill();
  const count = useBeats(BEAT_MS, !isPaused && !isStill, BEATS.indexOf("secondClue"));
  const act = ACTS[Math.floor(count / BEATS.length) % ACTS.length] ?? ACTS[0];
  const Icon = isPaused ? PlayIcon : Pause;
  return (
    <div
      data-stage={act.theme}
      data-still={isPaused || isStill ? "" : undefined}
      className="mx-auto w-full max-w-xl"
    >
      <div data-team={act.team} className="stage rounded-3xl p-4 shadow-card">
        <div className="mb-2 flex min-h-11 items-center justify-between gap-3">
          <p className="headline text-2xl sm:text-3xl">{t(`showreel.${act.mode}`)}</p>
          {!isStill && (
            <button
              type="button"
              aria-label={t(isPaused ? "showreel.play" : "showreel.pause")}
              onClick={() => setPaused(!isPaused)}
              className="stage-button size-9 shrink-0"
            >
              <Icon aria-hidden />
            </button>
          )}
        </div>
        <div role="img" aria-label={t("showreel.label")}>
          <Scene key={act.format} play={act} beat={BEATS[count % BEATS.length] ?? "point"} />
        </div>
      </div>
    </div>
  );
}
