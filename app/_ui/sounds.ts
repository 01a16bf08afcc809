import { effectNotes, type Sound } from "./audio/effects";
import { outputOf, whenRunning } from "./audio/output";
import { playNote } from "./audio/synth";
import { effectsGain } from "./audio/volumes";

/** Notes that are scheduled for this very instant lose their attack, and click. */
const LEAD_SECONDS = 0.01;

/** Plays an effect at this device's volume, `rise` steps higher. It is synthesised, so nothing is loaded. */
export function playSound(name: Sound, rise = 0): void {
  const gain = effectsGain();
  if (gain === 0) return;
  whenRunning((audio) => {
    const origin = audio.currentTime + LEAD_SECONDS;
    for (const note of effectNotes(name, rise))
      playNote({ ...note, level: note.level * gain }, origin, outputOf(audio));
  });
}
