import type { Mood, Tune } from "./tune";

/** A skipping tune in C major. */
const PLAYFUL: Tune = {
  beatsPerMinute: 116,
  swing: 0.12,
  sections: {
    A: {
      chords: "C Am F G C F G7 C",
      melody: `E5 . G5 E5 C5 . D5 E5 | A4 . C5 E5 A5 - G5 . | F5 . A5 F5 C5 . D5 F5 | D5 - B4 . G4 . . . |
        E5 . G5 E5 C6 - B5 G5 | A5 . F5 A5 C6 - A5 . | G5 F5 D5 B4 G4 . A4 B4 | C5 - . G4 C5 . . .`,
    },
    B: {
      chords: "F G Em Am Dm7 E7 Am G7",
      melody: `A4 - C5 - F5 - E5 F5 | G5 - D5 - . . B4 D5 | G5 - E5 - B4 - D5 E5 | C5 - A4 - . . . . |
        F5 F5 . E5 D5 . A4 . | G#4 . B4 D5 E5 - D5 . | C5 . E5 . A5 - G5 E5 | F5 - D5 - B4 - . .`,
    },
    C: {
      chords: "Am Em F C Dm7 Am D7 G7",
      melody: `E5 D#5 E5 . A4 . . . | . . B4 . E5 . G5 . | A5 G#5 A5 . C5 . . . | . . G4 . C5 . E5 . |
        F5 E5 F5 . A5 . F5 . | E5 D5 E5 . C5 . A4 . | F#4 A4 D5 F#5 A5 - F#5 . | G5 . . . G4 A4 B4 D5`,
    },
  },
  form: "AABACB",
  leads: ["marimba", "flute", "marimba", "bell", null, "pluck", "flute"],
  leadLevel: 0.3,
  keys: [0, 2, -3],
  parts: [
    {
      voice: "bass",
      level: 0.36,
      lowest: "F2",
      patterns: ["1-..5-..|1-..5-.>", "1-.15-..|1-3-5->-", "1-..5-.8|1-..5-.>", "1-3-5-3-|1-5-8->-"],
    },
    {
      voice: "pluck",
      level: 0.12,
      lowest: "G3",
      patterns: ["..c...c.", "..c..cc.", ".c.c.c.c", "..c...c.|..c.c..c", "c..c..c."],
    },
    { voice: "kick", level: 0.3, lowest: "A1", patterns: ["x...x...", "x...x...|x...x..o"] },
    { voice: "snare", level: 0.16, patterns: ["", "..x...x.|..x...x.|..x...x.|..x.oxox", "..x...x."] },
    { voice: "shaker", level: 0.18, patterns: ["xoxoxoxo", "x.xox.xo", "xoxoxoxo", ".x.x.x.x", ""] },
  ],
};

/** A syncopated groove in A minor. */
const BOLD: Tune = {
  beatsPerMinute: 106,
  swing: 0,
  sections: {
    A: {
      chords: "Am Am F G Am C Dm E7",
      melody: `A4 . . C5 . . E5 - | D5 C5 . A4 - . . . | A4 . . C5 . . F5 - | E5 D5 . B4 - . G4 . |
        A4 . . C5 . . E5 - | G5 - . E5 - . C5 . | D5 . F5 . A5 - G5 F5 | E5 - - . B4 . G#4 .`,
    },
    B: {
      chords: "F G Am Em F G Am Am",
      melody: `A5 - - G5 - - F5 . | G5 - - D5 - - . . | E5 . E5 G5 . A5 - . | G5 - E5 - . . . . |
        A5 - - G5 - - F5 . | G5 - - B5 - - G5 . | A5 - . E5 . D5 C5 D5 | A4 - - - . . . .`,
    },
    C: {
      chords: "Dm7 Am7 Dm7 Am7 Fmaj7 G Em7 E7",
      melody: `. . D5 F5 . D5 C5 . | A4 - . . . . . . | . . D5 F5 . G5 A5 . | E5 - . . . . . . |
        . C5 . E5 . F5 E5 C5 | . B4 . D5 . G5 D5 B4 | E5 . E5 . G5 . E5 D5 | E5 - - - G#5 - B5 -`,
    },
  },
  form: "AABCAB",
  leads: ["synth", "pluck", "synth", "keys", null, "brass", "pluck"],
  leadLevel: 0.24,
  keys: [0, -2, -5],
  parts: [
    {
      voice: "bass",
      level: 0.38,
      lowest: "E2",
      patterns: [
        "1-.1..1-..1.8.1.|1-.1..1-..5.8.>.",
        "1-.8..1.1-.8..5.",
        "1.1.8.1.1.1.8.5.",
        "1--...1-..1-..5.|1--...1-..8.5.>.",
      ],
    },
    { voice: "pad", level: 0.07, lowest: "G3", patterns: ["c-------", "", "c-------"] },
    {
      voice: "pluck",
      level: 0.11,
      lowest: "A3",
      patterns: [
        "..c...c...c..c..",
        "c..c..c...c.c...",
        "1.5.3.5.1.5.3.8.",
        "..c..c....c..c..",
        "158.158.158.1535",
      ],
    },
    { voice: "kick", level: 0.42, lowest: "G1", patterns: ["x.....x...x.....", "x...x...x...x..."] },
    { voice: "snare", level: 0.3, patterns: ["..x...x.|..x...x.|..x...x.|....x.......x.ox"] },
    { voice: "hiHat", level: 0.13, patterns: ["xoxoxoxo", "x.o.x.oox.o.x.oo", ".x.x.x.x"] },
  ],
};

/** A slow bossa nova in F major. */
const CALM: Tune = {
  beatsPerMinute: 88,
  swing: 0.03,
  sections: {
    A: {
      chords: "Fmaj7 Dm7 Gm7 C7 Am7 Dm7 Gm7 C7",
      melody: `A4 - - C5 E5 - - - | . . D5 C5 A4 - - - | Bb4 - - D5 F5 - - - | . . E5 D5 G4 - - - |
        C5 - - E5 G5 - E5 - | F5 - - E5 D5 - A4 - | Bb4 - D5 - . A4 - G4 | G4 - - - . . . .`,
    },
    B: {
      chords: "Bbmaj7 Bbm7 Am7 D7 Gm7 C7 Fmaj7 Fmaj7",
      melody: `. D5 - F5 A5 - - - | Ab5 - - F5 Db5 - - - | . C5 - E5 G5 - - - | F#5 - - D5 C5 - - - |
        Bb4 - D5 - F5 - - D5 | E5 - - C5 Bb4 - G4 - | A4 - - - - - . . | . . . . . . . .`,
    },
    C: {
      chords: "Dm7 Am7 Bbmaj7 Fmaj7 Gm7 Am7 Bbmaj7 C7",
      melody: `F5 - E5 - D5 - - - | . . . . E5 - C5 - | D5 - C5 - Bb4 - - - | . . . . C5 - A4 - |
        G4 - - Bb4 D5 - - - | A4 - - C5 E5 - - - | Bb4 - - D5 F5 - A5 - | G5 - - - E5 - . .`,
    },
  },
  form: "ABACB",
  leads: ["keys", "flute", null, "bell", "keys", "marimba", "flute"],
  leadLevel: 0.23,
  keys: [0, -2, 3],
  parts: [
    { voice: "bass", level: 0.33, lowest: "E2", patterns: ["1--55--1", "1---5---", "1--55--1|1--5--3-"] },
    {
      voice: "keys",
      level: 0.085,
      lowest: "G3",
      patterns: ["c-.c-.c-|..c-.c--", "c-----c-", "c--c----|.c--c---", "3-5-7-5-|c-------"],
    },
    { voice: "block", level: 0.07, lowest: "E5", patterns: ["", "x..x..x.|..x..x..", "x..x..x.|..x..x.."] },
    { voice: "shaker", level: 0.1, patterns: ["xoxoxoxo", "xoxoxoxo", "..x...x.", "xoxoxoxo"] },
  ],
};

/** For the lobby, and more softly between turns. */
export const LOBBY_TUNES: Record<Mood, Tune> = { playful: PLAYFUL, bold: BOLD, calm: CALM };
