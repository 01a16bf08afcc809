import { phrase, type Note } from "../notes";
import type { Voice } from "../voices";
import { barOf } from "./arrange";
import type { Bar, Mood, Tune } from "./tune";

/** The time from the podium's opening to its first reveal, and from each to the next. */
export const PODIUM_STEP_SECONDS = 1.5;
const FANFARE_BARS = 8;
const ROLL_HITS = 24;

interface Podium {
  /** The drum that rolls, and the chord under each of the three rolls. The last chord leads into the fanfare. */
  roll: { voice: Voice; note: string; level: number; chords: [string, string, string] };
  fanfare: Tune;
}

const ONCE = { form: "A", keys: [0], swing: 0 };
/** A pattern for six bars, another for the seventh, and the last chord. */
const ending = (usual: string, seventh: string, last: string): string[] => [
  [...Array<string>(FANFARE_BARS - 2).fill(usual), seventh, last].join("|"),
];

// All three are in C, the key of the effects that mark each step.
const PODIUMS: Record<Mood, Podium> = {
  playful: {
    roll: { voice: "snare", note: "x", level: 0.6, chords: ["C3+G3+E4", "D3+A3+G4", "G2+B3+D4+F4"] },
    fanfare: {
      ...ONCE,
      beatsPerMinute: 138,
      sections: {
        A: {
          chords: "C F C G C F G7 C",
          melody: `C5+E5 - - G4 C5 E5 G5 - | A5+F5 - - F5 A5 - C6 - | G5+E5 - E5 - C5 - E5 G5 | D5+B4 - - - . G4 A4 B4 |
            C5+E5 - - G4 C5 E5 G5 - | A5+F5 - - F5 A5 - C6 - | B5+G5 - G5 - A5+F5 - B5+G5 - | C6+G5 - - - - - - -`,
        },
      },
      leads: ["brass"],
      leadLevel: 0.36,
      parts: [
        { voice: "bass", level: 0.5, lowest: "F2", patterns: ending("1-..5-..", "1-1-3-5-", "1-------") },
        { voice: "brass", level: 0.13, lowest: "G3", patterns: ending("c-.cc.c.", "c.c.c.c.", "c-------") },
        { voice: "snare", level: 0.35, patterns: ending("x...x.oox...x.oo", "xoxoxoxoxxxxxxxx", "x.......") },
        { voice: "cymbal", level: 0.2, patterns: ["x---|.|.|.|x---|.|.|x---"] },
      ],
    },
  },
  bold: {
    roll: { voice: "snare", note: "x", level: 0.7, chords: ["C3+G3+C4", "G2+G3+D4", "Bb2+F3+Bb3+D4"] },
    fanfare: {
      ...ONCE,
      beatsPerMinute: 126,
      sections: {
        A: {
          chords: "C Bb F C Ab Bb Bb C",
          melody: `G5+C5 - - G5+C5 - - E5 G5 | F5+Bb4 - - F5+Bb4 - - D5 F5 | A5+C5 - - G5 - - F5 - | G5+E5 - - - - . C5 D5 |
            Eb5+C5 - - Eb5+C5 - - Ab5 - | F5+D5 - - F5+D5 - - Bb5 - | Bb5+F5 . Bb5+F5 . F5 G5 A5 Bb5 | C6+G5 - - - - - - -`,
        },
      },
      leads: ["synth"],
      leadLevel: 0.3,
      parts: [
        { voice: "bass", level: 0.5, lowest: "E2", patterns: ending("11811181", "18181818", "1-------") },
        { voice: "brass", level: 0.14, lowest: "G3", patterns: ending("c--c--c-", "c.c.cccc", "c-------") },
        { voice: "kick", level: 0.45, lowest: "G1", patterns: ending("x.x.x.x.", "x.x.x.x.", "x.......") },
        { voice: "snare", level: 0.4, patterns: ending("..x...x.", "x.x.x.x.xoxoxxxx", ".") },
        { voice: "cymbal", level: 0.2, patterns: ["x---|.|.|.|x---|.|.|x---"] },
      ],
    },
  },
  calm: {
    roll: { voice: "round", note: "G2", level: 0.4, chords: ["C3+G3+E4", "G3+B3+E4", "G3+C4+D4+F4"] },
    fanfare: {
      ...ONCE,
      beatsPerMinute: 108,
      sections: {
        A: {
          chords: "C Em7 Fmaj7 C Am7 Dm7 G7 C",
          melody: `E5+C5 - - G5 C6 - - - | B5+G5 - - G5 E5 - - - | A5+F5 - - G5 F5 - E5 - | G5+E5 - - - . . C5 D5 |
            E5+C5 - - G5 A5 - - - | F5+D5 - - E5 D5 - A5 - | G5+D5 - F5 - D5 - B4 - | C5+E5 - - - - - - -`,
        },
      },
      leads: ["bell"],
      leadLevel: 0.36,
      parts: [
        { voice: "bass", level: 0.45, lowest: "E2", patterns: ending("1--5----", "1---5---", "1-------") },
        { voice: "pad", level: 0.12, lowest: "G3", patterns: ["c-------"] },
        { voice: "keys", level: 0.16, lowest: "C4", patterns: ending("15351535", "13571357", "c-------") },
        { voice: "cymbal", level: 0.08, patterns: ["x---|.|.|.|.|.|.|x---"] },
      ],
    },
  },
};

/** A roll that swells toward a reveal. The one for first place is the loudest. */
function rollFor({ voice, note, level, chords }: Podium["roll"], place: number): Bar {
  const hits = phrase(voice, level, PODIUM_STEP_SECONDS / ROLL_HITS, Array(ROLL_HITS).fill(note).join(" "));
  const swell = (hit: Note, at: number): Note => ({
    ...hit,
    level: hit.level * (0.3 + (0.7 * at) / ROLL_HITS) * (1.15 - 0.15 * place),
  });
  const chord = phrase("pad", 0.14, PODIUM_STEP_SECONDS, chords.at(-place) ?? chords[0]);
  return { seconds: PODIUM_STEP_SECONDS, notes: [...hits.map(swell), ...chord] };
}

/** A roll for each of the podium's steps, then the fanfare, and then null: the class goes on to the missed words. */
export function podiumBar(mood: Mood, steps: number, number: number): Bar | null {
  const { roll, fanfare } = PODIUMS[mood];
  if (number < steps) return rollFor(roll, steps - number);
  return number - steps < FANFARE_BARS ? barOf(fanfare, number - steps) : null;
}
