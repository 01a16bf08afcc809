import { useEffect, useRef } from "react";
import { useTable } from "@/app/_play/shared/table-context";
import { useMoment } from "@/app/_play/shared/use-moment";
import { playSound } from "@/app/_ui/sounds";
import { usePreference } from "@/app/_ui/use-preference";
import { useScreen } from "./screen-context";
import { cuesOf, hear, type Heard } from "./sound/cues";
import { pieceFor } from "./sound/piece-for";
import { useMusic } from "./sound/use-music";
import { useSpeaker } from "./sound/use-speaker";

/** Effects of the same instant, such as a guess and the overtake that it brings, follow each other by this much. */
const BETWEEN_CUES_MS = 220;

/**
 * Plays a table's music, and an effect when its view changes. A follower is silent. `answers` is how many students
 * have answered the word in play.
 */
export function useSounds(answers = 0): void {
  const { view, mayAct } = useTable();
  const { theme } = useScreen();
  const [isOn] = usePreference("sound");
  const isSounding = useSpeaker(isOn && mayAct);
  const moment = useMoment(view.turn);
  useMusic(pieceFor(view, moment), theme, isSounding);
  const last = useRef<Heard>(undefined);
  useEffect(() => {
    const now = hear(view, moment, answers, last.current);
    const cues = last.current && isSounding ? cuesOf(last.current, now) : [];
    // Even the first waits for a timer, so that the key's picture is drawn before its sound is made.
    cues.forEach(({ sound, rise }, at) => setTimeout(() => playSound(sound, rise), at * BETWEEN_CUES_MS));
    last.current = now;
  });
}
