import { phrase, type Note } from "./notes";

const EFFECTS = {
  deal: [...phrase("paper", 0.5, 0.07, "x"), ...phrase("bubble", 0.14, 0.06, ". G4")],
  guess: [...phrase("bell", 0.3, 0.07, "G5 C6 - -"), ...phrase("marimba", 0.2, 0.07, "C5 E5 -")],
  pass: [...phrase("droop", 0.36, 0.1, "A4 E4"), ...phrase("paper", 0.3, 0.1, "x")],
  foul: [...phrase("buzz", 0.42, 0.07, "Eb3+A3 - . C3+F#3 - - -")],
  countdown: [...phrase("marimba", 0.5, 0.18, "G4"), ...phrase("block", 0.2, 0.05, "G5")],
  start: [
    ...phrase("brass", 0.17, 0.08, "G4 C5+E5+G5 - - -"),
    ...phrase("bell", 0.2, 0.08, ". C6 - -"),
    ...phrase("kick", 0.25, 0.08, ". C2"),
  ],
  tick: phrase("block", 0.36, 0.05, "G5"),
  lastTick: [...phrase("block", 0.45, 0.05, "C6"), ...phrase("marimba", 0.3, 0.1, "C5")],
  buzzer: [...phrase("buzz", 0.38, 0.1, "A3+Bb3+E4 - - - - - -"), ...phrase("cymbal", 0.12, 0.4, "x")],
  overtake: [
    ...phrase("brass", 0.3, 0.075, "C5 E5 G5 . E5 G5+C6 - - - -"),
    ...phrase("cymbal", 0.1, 0.075, ". . . . . x - -"),
  ],
  flip: [...phrase("paper", 0.6, 0.06, "x . x"), ...phrase("block", 0.36, 0.06, ". . . D4")],
  roll: [
    ...phrase("block", 0.42, 0.035, "E5 . A5 . D5 . G5 . . C5 . . F5 . . . D5 . . . A4+A5"),
    ...phrase("snare", 0.2, 0.035, "x . x . x . x . . x . . x . . . x . . . x"),
  ],
  twist: [
    ...phrase("bell", 0.2, 0.055, "C5 D5 E5 F#5 G#5 A#5 C6 . D6+A6 - - - -"),
    ...phrase("shaker", 0.3, 0.055, "x x x x x x x"),
  ],
  steal: [
    ...phrase("pluck", 0.45, 0.09, "E4 . G4 . A4 Bb4 B4 . E5 -"),
    ...phrase("bubble", 0.25, 0.09, ". . . . . . . . E6"),
  ],
  hands: [...phrase("snare", 0.45, 0.03, "x x . x"), ...phrase("marimba", 0.42, 0.09, ". C5 -")],
  answer: phrase("bubble", 0.24, 0.07, "C5"),
  podiumStep: [
    ...phrase("bell", 0.18, 0.4, "G4+D5+G5"),
    ...phrase("kick", 0.3, 0.2, "G2"),
    ...phrase("cymbal", 0.1, 0.15, "x"),
  ],
  winner: [
    ...phrase("bell", 0.18, 0.06, "C5+G5 E5 G5 C6 E6 G6+C6 - - - - - -"),
    ...phrase("kick", 0.3, 0.2, "C2"),
    ...phrase("cymbal", 0.16, 0.9, "x"),
  ],
  fanfare: [
    ...phrase("marimba", 0.36, 0.11, "G4 C5 E5 G5 - E5 G5+C6 - - - -"),
    ...phrase("keys", 0.12, 0.33, "C4+E4 B3+D4+G4 C4+E4+G4 - -"),
  ],
} satisfies Record<string, Note[]>;
export type Sound = keyof typeof EFFECTS;

/** A pentatonic scale, in semitones, so that every step of a streak sounds well after the last. */
const RISE = [0, 2, 4, 7, 9, 12];

/** The notes of an effect, `rise` steps up the scale. It stops rising after an octave. */
export function effectNotes(name: Sound, rise = 0): Note[] {
  const semitones = RISE[Math.min(rise, RISE.length - 1)] ?? 0;
  return EFFECTS[name].map((note) => ({ ...note, pitch: note.pitch + semitones }));
}
