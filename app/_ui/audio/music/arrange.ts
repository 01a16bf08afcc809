import { OCTAVE, phrase, pitchOf, spansOf, type Note } from "../notes";
import type { Bar, Part, Section, Tune } from "./tune";

const BEATS = 4;
const MELODY_STEPS = 8;
const SOFT_HIT = 0.5;
/** A note ends a little early, so that the next is heard to begin. */
const HELD_SHARE = 0.9;

/** The semitones above the root, for each kind of chord. */
const CHORDS: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

interface Chord {
  root: number;
  tones: number[];
}

const inTurn = <Item>(items: ArrayLike<Item>, at: number): Item => items[at % items.length] as Item;
const above = (lowest: number, pitch: number): number =>
  lowest + ((((pitch - lowest) % OCTAVE) + OCTAVE) % OCTAVE);

function chordOf(name: string, key: number): Chord {
  const [, root, kind = ""] = /^([A-G][#b]?)(.*)$/.exec(name) ?? [];
  const tones = CHORDS[kind];
  if (!root || !tones) throw new Error(`Not a chord: ${name}`);
  return { root: pitchOf(`${root}4`) + key, tones };
}

function pitchesOf(sign: string, lowest: number, { root, tones }: Chord, next: Chord): number[] {
  if (sign === "x" || sign === "o") return [lowest];
  if (sign === "c") return tones.slice(-3).map((tone) => above(lowest, root + tone));
  if (sign === ">") return [above(lowest, next.root) - 1];
  if (sign === "8") return [above(lowest, root) + OCTAVE];
  if (!"1357".includes(sign)) throw new Error(`Not a step: ${sign}`);
  return [above(lowest, root + (tones["1357".indexOf(sign)] ?? 0))];
}

/** Times are in beats. */
function partNotes(
  { voice, level, lowest = "C4" }: Part,
  pattern: string,
  chord: Chord,
  next: Chord,
): Note[] {
  const beats = BEATS / pattern.length;
  return spansOf([...pattern]).flatMap(({ sign, step, steps }) =>
    pitchesOf(sign, pitchOf(lowest), chord, next).map((pitch) => ({
      voice,
      pitch,
      at: step * beats,
      length: steps * beats,
      level: sign === "o" ? level * SOFT_HIT : level,
    })),
  );
}

/** Where a bar falls in a tune that goes round for ever. */
function placeOf(
  { sections, form, keys }: Tune,
  number: number,
): { round: number; bar: number; key: number; melody: string; chord: Chord } {
  const sectionAt = (round: number): Section => sections[inTurn(form, round)] as Section;
  const length = sectionAt(0).chords.split(" ").length;
  const [round, bar] = [Math.floor(number / length), number % length];
  const key = inTurn(keys, Math.floor(round / form.length));
  const { chords, melody } = sectionAt(round);
  return {
    round,
    bar,
    key,
    melody: inTurn(melody.split(/\s+\|\s+/), bar),
    chord: chordOf(inTurn(chords.split(" "), bar), key),
  };
}

/** The notes of one bar, counted from 0. */
export function barOf(tune: Tune, number: number): Bar {
  const { round, bar, key, melody, chord } = placeOf(tune, number);
  const next = placeOf(tune, number + 1).chord;
  const lead = inTurn(tune.leads, round);
  const sung = lead ? phrase(lead, tune.leadLevel, BEATS / MELODY_STEPS, melody) : [];
  const notes = [
    ...sung.map((note) => ({ ...note, pitch: note.pitch + key })),
    ...tune.parts.flatMap((part) =>
      partNotes(part, inTurn(inTurn(part.patterns, round).split("|"), bar), chord, next),
    ),
  ];
  const beat = 60 / tune.beatsPerMinute;
  const swung = (at: number): number => beat * (at + tune.swing * (1 - Math.abs(2 * (at % 1) - 1)));
  return {
    seconds: BEATS * beat,
    notes: notes.map((note) => ({
      ...note,
      at: swung(note.at),
      length: HELD_SHARE * (swung(note.at + note.length) - swung(note.at)),
    })),
  };
}
