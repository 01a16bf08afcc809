import type { Note } from "../notes";
import type { Voice } from "../voices";

export type Mood = "playful" | "bold" | "calm";

/** An instrument that follows the chords. */
export interface Part {
  voice: Voice;
  level: number;
  /** Its notes are moved into the octave above this one. A drum is tuned to it. */
  lowest?: string;
  /**
   * Each section takes the next pattern, and an empty one is a rest. A pattern has a character for each step and "|"
   * between bars. 1, 3, 5, 7 and 8 are notes of the chord, "c" is all of it, and ">" leads into the next chord.
   * "x" is a hit and "o" a soft one. "-" holds and "." rests.
   */
  patterns: string[];
}

export interface Section {
  /** One for each bar. */
  chords: string;
  /** Eight steps to a bar, as `phrase` reads them, with " | " between bars. */
  melody: string;
}

/**
 * The form, the leads, the keys and each part's patterns all go round at once. Their lengths differ, so the same
 * arrangement takes many minutes to return.
 */
export interface Tune {
  beatsPerMinute: number;
  /** How late the second half of a beat comes, as a share of the beat. */
  swing: number;
  /** Equally long, and named by one letter. */
  sections: Record<string, Section>;
  form: string;
  /** Who has the melody in each section. With null, the band plays on alone. */
  leads: (Voice | null)[];
  leadLevel: number;
  /** Each time through the form is moved by the next of these, in semitones. */
  keys: number[];
  parts: Part[];
}

export interface Bar {
  notes: Note[];
  seconds: number;
}
