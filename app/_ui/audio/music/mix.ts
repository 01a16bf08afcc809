import type { Piece } from "./pieces";

/** The edges lie outside the band of speech, 300 to 3,400 hertz, because a filter does not cut off sharply. */
const AROUND_SPEECH: BiquadFilterOptions[] = [
  { type: "lowpass", frequency: 270, Q: -1 },
  { type: "highpass", frequency: 4200, Q: -1 },
];
const ECHO = { seconds: 0.19, gain: 0.2, hertz: 2400 };

/** Returns the node that a piece's notes go into. A turn's music leaves room for speech, and the rest has an echo. */
export function mixFor({ name }: Piece, out: AudioNode): AudioNode {
  const audio = out.context;
  const input = new GainNode(audio);
  if (name === "play" || name === "hurry") {
    for (const side of AROUND_SPEECH)
      input
        .connect(new BiquadFilterNode(audio, side))
        .connect(new BiquadFilterNode(audio, side))
        .connect(out);
    return input;
  }
  input.connect(out);
  input
    .connect(new DelayNode(audio, { delayTime: ECHO.seconds }))
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: ECHO.hertz, Q: 0.3 }))
    .connect(new GainNode(audio, { gain: ECHO.gain }))
    .connect(out);
  return input;
}
