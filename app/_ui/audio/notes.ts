import type { Voice } from "./voices";

export interface Note {
  voice: Voice;
  /** In semitones, as MIDI counts them: 60 is middle C. A voice made of noise ignores it. */
  pitch: number;
  /** Its start and length, in seconds. */
  at: number;
  length: number;
  level: number;
}

const LETTERS = "C.D.EF.G.A.B";
export const OCTAVE = 12;

/** Reads a name such as "C4", "F#5" or "Bb2". */
export function pitchOf(name: string): number {
  const [, letter, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`Not a note: ${name}`);
  return OCTAVE * (Number(octave) + 1) + LETTERS.indexOf(letter) + (sign === "#" ? 1 : sign === "b" ? -1 : 0);
}

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / OCTAVE);

/** Finds what starts on each step, and for how many steps it lasts. "-" holds the last one, and "." is a rest. */
export function spansOf(steps: string[]): { sign: string; step: number; steps: number }[] {
  return steps.flatMap((sign, step) => {
    if (sign === "-" || sign === ".") return [];
    let end = step + 1;
    while (steps[end] === "-") end++;
    return { sign, step, steps: end - step };
  });
}

/** Reads a line such as "C5 . E5+G5 -", with `seconds` to each step. "+" joins a chord, and "x" hits a drum. */
export function phrase(voice: Voice, level: number, seconds: number, line: string): Note[] {
  return spansOf(line.split(" ")).flatMap(({ sign, step, steps }) =>
    sign.split("+").map((name) => ({
      voice,
      level,
      pitch: name === "x" ? 0 : pitchOf(name),
      at: step * seconds,
      length: steps * seconds,
    })),
  );
}
