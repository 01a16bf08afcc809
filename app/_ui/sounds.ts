/** Each note is a pitch in hertz, a start and a length in seconds. They are synthesised, so nothing is loaded. */
const SOUNDS = {
  tick: { wave: "sine", notes: [[880, 0, 0.08]] },
  start: {
    wave: "triangle",
    notes: [
      [523, 0, 0.12],
      [784, 0.1, 0.3],
    ],
  },
  guess: {
    wave: "sine",
    notes: [
      [988, 0, 0.1],
      [1319, 0.08, 0.3],
    ],
  },
  foul: {
    wave: "sawtooth",
    notes: [
      [147, 0, 0.16],
      [110, 0.16, 0.3],
    ],
  },
  time: {
    wave: "square",
    notes: [
      [330, 0, 0.22],
      [330, 0.25, 0.22],
      [220, 0.5, 0.6],
    ],
  },
  fanfare: {
    wave: "triangle",
    notes: [
      [523, 0, 0.15],
      [659, 0.15, 0.15],
      [784, 0.3, 0.15],
      [1047, 0.45, 0.7],
    ],
  },
} as const;
export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

export function playSound(name: Sound): void {
  // No sound plays before the first key or tap, because the browser would queue the sounds and then play them all
  // at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  const { wave, notes } = SOUNDS[name];
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(wave === "sine" || wave === "triangle" ? 0.35 : 0.14, start);
    volume.gain.exponentialRampToValueAtTime(0.005, start + length);
    const note = new OscillatorNode(audio, { type: wave, frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
