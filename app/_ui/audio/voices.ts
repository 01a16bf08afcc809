/** How an instrument sounds. Times are in seconds. */
export interface Timbre {
  /** The strength of each harmonic or, for a drum with no pitch, the band of noise in hertz. */
  tone: number[] | { type: BiquadFilterType; frequency: number; Q?: number };
  attack: number;
  /** How slowly a held note fades. */
  decay: number;
  release: number;
  /** The note slides to its pitch from this multiple of it. */
  slide?: number;
  /** The note starts bright and mellows, down to this multiple of its pitch. */
  mellow?: number;
}

const SAW = [1, 0.5, 0.33, 0.25, 0.2, 0.16, 0.13, 0.1, 0.08, 0.06];

export const VOICES = {
  marimba: { tone: [1, 0, 0, 0.3], attack: 0.003, decay: 0.16, release: 0.09, mellow: 2 },
  bell: { tone: [1, 0.25, 0.08, 0.12], attack: 0.003, decay: 0.3, release: 0.16 },
  keys: { tone: [1, 0.4, 0.14, 0.08, 0.03], attack: 0.006, decay: 0.7, release: 0.1, mellow: 2 },
  flute: { tone: [1, 0.14, 0.07], attack: 0.04, decay: 1.4, release: 0.05 },
  pluck: { tone: SAW, attack: 0.004, decay: 0.2, release: 0.05, mellow: 2 },
  synth: { tone: [1, 0.1, 0.33, 0.06, 0.2, 0, 0.12], attack: 0.01, decay: 0.6, release: 0.05, mellow: 4 },
  brass: { tone: SAW, attack: 0.025, decay: 1.6, release: 0.07, slide: 0.97 },
  pad: { tone: [1, 0.3, 0.15, 0.05], attack: 0.18, decay: 3, release: 0.2 },
  bass: { tone: [1, 0.55, 0.2, 0.06], attack: 0.008, decay: 0.45, release: 0.035 },
  round: { tone: [1], attack: 0.012, decay: 0.4, release: 0.06 },
  buzz: { tone: SAW, attack: 0.008, decay: 2, release: 0.03 },
  bubble: { tone: [1, 0.1], attack: 0.004, decay: 0.07, release: 0.03, slide: 0.55 },
  droop: { tone: [1, 0.2], attack: 0.01, decay: 0.15, release: 0.04, slide: 1.6 },
  block: { tone: [1, 0, 0.25], attack: 0.001, decay: 0.025, release: 0.02 },
  kick: { tone: [1], attack: 0.004, decay: 0.08, release: 0.04, slide: 2.4 },
  snare: { tone: { type: "bandpass", frequency: 2200, Q: 0.6 }, attack: 0.001, decay: 0.05, release: 0.04 },
  shaker: { tone: { type: "bandpass", frequency: 7000, Q: 1.4 }, attack: 0.01, decay: 0.035, release: 0.02 },
  hiHat: { tone: { type: "highpass", frequency: 8000 }, attack: 0.001, decay: 0.022, release: 0.02 },
  cymbal: { tone: { type: "highpass", frequency: 5000 }, attack: 0.003, decay: 0.4, release: 0.3 },
  paper: { tone: { type: "bandpass", frequency: 3800, Q: 0.8 }, attack: 0.05, decay: 0.04, release: 0.02 },
} satisfies Record<string, Timbre>;
export type Voice = keyof typeof VOICES;
