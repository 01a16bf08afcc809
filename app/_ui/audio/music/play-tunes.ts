// Speech lies between 300 and 3,400 hertz. These tunes keep under middle C, with only drums and glints above.
import type { Mood, Part, Tune } from "./tune";

/** Tiptoeing, in C major. */
const PLAYFUL: Tune = {
  beatsPerMinute: 104,
  swing: 0.1,
  sections: {
    A: {
      chords: "C C F G C Am Dm G",
      melody: `E3 . G3 . C4 . G3 . | A3 G3 . E3 . . . . | F3 . A3 . C4 . A3 . | B3 A3 . G3 . . . . |
        E3 . G3 . C4 . G3 . | A3 . C4 . A3 . E3 . | F3 . A3 F3 . A3 . . | G3 . A3 . B3 . . .`,
    },
    B: {
      chords: "Am Em F C F C D7 G",
      melody: `C4 B3 A3 . . . E3 . | B3 A3 G3 . . . E3 . | A3 . A3 . C4 . A3 . | G3 - . . . . . . |
        A3 G3 F3 . A3 . C4 . | G3 F3 E3 . G3 . C4 . | F#3 . A3 . C4 . A3 . | B3 - . G3 . . . .`,
    },
  },
  form: "AABAB",
  leads: ["round", null, "round"],
  leadLevel: 0.4,
  keys: [0, -2, -1],
  parts: [
    {
      voice: "bass",
      level: 0.34,
      lowest: "D2",
      patterns: ["1...5...|1...5..>", "1.3.5.3.|1.5.8.>.", "1..15...", "1.5.8.5.|1.5.8..>"],
    },
    { voice: "round", level: 0.13, lowest: "C3", patterns: ["", "..c...c.", ""] },
    { voice: "shaker", level: 0.45, patterns: ["x.xox.xo", "..x...xo"] },
  ],
};

/** A pulse in A minor. */
const BOLD: Tune = {
  beatsPerMinute: 108,
  swing: 0,
  sections: {
    A: {
      chords: "Am Am F F Dm Dm Em Em",
      melody: `A3 . . A3 . . C4 . | B3 . A3 . E3 - . . | A3 . . A3 . . C4 . | A3 . G3 . F3 - . . |
        F3 . . F3 . . A3 . | G3 . F3 . D3 - . . | E3 . . G3 . . B3 . | B3 - - - . . . .`,
    },
    B: {
      chords: "F G Am Am F G E E",
      melody: `C4 - - A3 - - . . | B3 - - G3 - - . . | A3 . E3 . A3 . C4 . | A3 - - . . . . . |
        C4 - - A3 - - . . | B3 - - G3 - - B3 . | G#3 . E3 . G#3 . B3 . | G#3 - - . . . . .`,
    },
  },
  form: "AABAB",
  leads: ["round", null, "round"],
  leadLevel: 0.36,
  keys: [0, -2, -3],
  parts: [
    {
      voice: "bass",
      level: 0.34,
      lowest: "D2",
      patterns: ["1.11.11.", "1..1..8.1..1..5.", "11811181", "1.1..1.8|1.1..5.>"],
    },
    { voice: "kick", level: 0.3, lowest: "G1", patterns: ["x...x...", "x..x..x."] },
    { voice: "hiHat", level: 0.3, patterns: [".x.x.x.x", "x.o.x.oox.o.x.oo", "xoxoxoxo"] },
  ],
};

/** A slow walk in F major. */
const CALM: Tune = {
  beatsPerMinute: 84,
  swing: 0.05,
  sections: {
    A: {
      chords: "Fmaj7 Am7 Bbmaj7 C7 Dm7 Am7 Gm7 C7",
      melody: `A3 - - C4 - - . . | G3 - - E3 - - . . | F3 - - A3 - - Bb3 - | G3 - - - . . . . |
        A3 - - C4 - - . . | C4 - - G3 - - . . | Bb3 - A3 - G3 - F3 - | E3 - - - . . . .`,
    },
    B: {
      chords: "Dm7 Gm7 C7 Fmaj7 Bbmaj7 Gm7 Am7 C7",
      melody: `. . F3 - A3 - - - | Bb3 - - - . . . . | . . E3 - G3 - - - | A3 - - - . . . . |
        . . F3 - A3 - Bb3 - | Bb3 - - G3 - - . . | C4 - - A3 - - . . | G3 - - - . . . .`,
    },
  },
  form: "ABAAB",
  leads: ["round", "round", null],
  leadLevel: 0.34,
  keys: [0, -2, -1],
  parts: [
    { voice: "bass", level: 0.3, lowest: "D2", patterns: ["1--5----", "1---5---", "1--5--8-", "1-3-5-3-"] },
    { voice: "round", level: 0.16, lowest: "C3", patterns: ["", "....c---", ".3.5.7.5"] },
    {
      voice: "shaker",
      level: 0.32,
      patterns: ["..x...x.", "o.xoo.xo", "x..o..x.", "..xo..x.", "o.x.o.xo", "x.o.x.o.", "..x..ox."],
    },
  ],
};

export const PLAY_TUNES: Record<Mood, Tune> = { playful: PLAYFUL, bold: BOLD, calm: CALM };

const PRESSING_TEMPO = 1.1;
const PRESSING_PARTS: Part[] = [
  { voice: "kick", level: 0.2, lowest: "C2", patterns: ["..x...x."] },
  { voice: "hiHat", level: 0.2, patterns: ["xoxoxoxo"] },
  { voice: "round", level: 0.018, lowest: "C8", patterns: ["1..5..3.|........"] },
];

/** The second half of a turn: the same tune, faster and with more drums. */
export const pressing = (tune: Tune): Tune => ({
  ...tune,
  beatsPerMinute: tune.beatsPerMinute * PRESSING_TEMPO,
  parts: [...tune.parts, ...PRESSING_PARTS],
});

/** Five bars of two seconds, so that the beat falls with the clock's ticks. The chords climb, and never arrive. */
function lastTenSeconds(section: Tune["sections"][string], bass: string, drums: Part): Tune {
  return {
    beatsPerMinute: 120,
    swing: 0,
    sections: { A: section },
    form: "A",
    leads: ["round"],
    leadLevel: 0.42,
    keys: [0],
    parts: [
      { voice: "bass", level: 0.38, lowest: "D2", patterns: [bass] },
      {
        voice: "kick",
        level: 0.42,
        lowest: "C2",
        patterns: ["xo..xo..|xo..xo..|xo..xo..|xoxoxoxo|xxxxxxxx"],
      },
      drums,
    ],
  };
}

const QUICKENING = "xoxoxoxo|xoxoxoxo|x.oox.oox.oox.oo|xoooxoooxoooxooo|xoxoxoxoxxxxxxxx";

export const HURRY_TUNES: Record<Mood, Tune> = {
  playful: lastTenSeconds(
    {
      chords: "Em F D7 G G7",
      melody: `E3 . G3 . E3 . G3 . | F3 . A3 . F3 . A3 . | F#3 A3 F#3 A3 F#3 A3 F#3 A3 |
        G3 B3 G3 B3 G3 B3 G3 B3 | G3 G3 A3 A3 Bb3 Bb3 B3 B3`,
    },
    "1.1.1.1.|1.1.1.1.|3.3.3.3.|11111111|11111111",
    { voice: "shaker", level: 0.55, patterns: [QUICKENING] },
  ),
  bold: lastTenSeconds(
    {
      chords: "Dm Em F G E7",
      melody: `F3 . . F3 . . F3 . | G3 . . G3 . . G3 . | A3 . A3 A3 . A3 A3 . | B3 G3 B3 G3 B3 G3 B3 G3 |
        G#3 G#3 A3 A3 A#3 A#3 B3 B3`,
    },
    "11111111|11111111|11811181|18181818|3333333333333333",
    { voice: "hiHat", level: 0.38, patterns: [QUICKENING] },
  ),
  calm: lastTenSeconds(
    {
      chords: "Dm7 Gm7 Am7 Bbmaj7 C7",
      melody: `F3 - . . F3 - . . | G3 - . . G3 - . . | A3 . E3 . A3 . E3 . | Bb3 . F3 . Bb3 . F3 . |
        G3 Bb3 G3 Bb3 G3 Bb3 C4 C4`,
    },
    "1-..1-..|1-..1-..|1.1.1.1.|1.1.1.1.|1.1.1111",
    { voice: "shaker", level: 0.4, patterns: [QUICKENING] },
  ),
};
