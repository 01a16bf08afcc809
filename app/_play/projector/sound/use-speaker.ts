import { useEffect, useState } from "react";
import { maySound, openAudio } from "@/app/_ui/audio/output";
import { readSetting, useSetting, writeSetting } from "@/app/_ui/device-settings";
import { randomId } from "@/lib/client/random-id";

const SETTING = "speaker";
/** A touch lets a page sound only once the finger lifts. */
const GESTURES = ["keydown", "pointerup"];

/**
 * Whether this window is the one that sounds. Two on one laptop would echo, so of those that want to, it is the one
 * that was last opened or used. A window that the browser does not yet allow to sound leaves it to the others.
 */
export function useSpeaker(isWanted: boolean): boolean {
  const [id] = useState(randomId);
  const speaker = useSetting(SETTING);
  const isFree = speaker === null;
  useEffect(() => {
    if (!isWanted) return;
    let timer: ReturnType<typeof setTimeout>;
    // Opening the audio device can take a while, so it waits until the key has had its effect.
    const claim = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => openAudio() && readSetting(SETTING) !== id && writeSetting(SETTING, id));
    };
    const release = (): void => void (readSetting(SETTING) === id && writeSetting(SETTING, null));
    claim();
    for (const gesture of GESTURES) addEventListener(gesture, claim, true);
    addEventListener("pagehide", release);
    return () => {
      clearTimeout(timer);
      for (const gesture of GESTURES) removeEventListener(gesture, claim, true);
      removeEventListener("pagehide", release);
      release();
    };
  }, [isWanted, id]);
  useEffect(() => {
    const mayTakeOver = isWanted && isFree && !document.hidden && maySound();
    if (mayTakeOver) writeSetting(SETTING, id);
  }, [isWanted, isFree, id]);
  return isWanted && speaker === id;
}
