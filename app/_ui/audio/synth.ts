import { hertzOf, type Note } from "./notes";
import { VOICES, type Timbre } from "./voices";

const NOISE_SAMPLES = 32_768;
/** After this many times its `release`, a note is too faint to hear. */
const TAIL = 6;
const SLIDE_SECONDS = 0.07;
const BRIGHTEST_HERTZ = 12_000;

interface Kit {
  noise: AudioBuffer;
  waves: Map<number[], PeriodicWave>;
}

/** Making these takes far longer than playing a note, so each is made once. */
const kits = new WeakMap<BaseAudioContext, Kit>();

function kitOf(audio: BaseAudioContext): Kit {
  const known = kits.get(audio);
  if (known) return known;
  const noise = audio.createBuffer(1, NOISE_SAMPLES, audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (let at = 0; at < NOISE_SAMPLES; at++) samples[at] = 2 * Math.random() - 1;
  const kit = { noise, waves: new Map() };
  kits.set(audio, kit);
  return kit;
}

function sourceOf(
  { tone, slide, mellow }: Timbre,
  hertz: number,
  start: number,
  into: AudioNode,
): AudioScheduledSourceNode {
  const audio = into.context;
  const { noise, waves } = kitOf(audio);
  if (!Array.isArray(tone)) {
    const hiss = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
    hiss.connect(new BiquadFilterNode(audio, tone)).connect(into);
    // Each hit begins elsewhere in the noise, or a drum roll would hum.
    hiss.start(start, Math.random() * noise.duration);
    return hiss;
  }
  const periodicWave = waves.get(tone) ?? new PeriodicWave(audio, { imag: [0, ...tone] });
  waves.set(tone, periodicWave);
  const source = new OscillatorNode(audio, { periodicWave, frequency: hertz });
  if (slide) {
    source.frequency.setValueAtTime(hertz * slide, start);
    source.frequency.exponentialRampToValueAtTime(hertz, start + SLIDE_SECONDS);
  }
  if (mellow) {
    const filter = new BiquadFilterNode(audio, { frequency: Math.min(BRIGHTEST_HERTZ, 4 * mellow * hertz) });
    // Working the filter out again for every sample would be most of the music's cost.
    filter.frequency.automationRate = "k-rate";
    filter.frequency.setTargetAtTime(Math.min(BRIGHTEST_HERTZ, mellow * hertz), start, 0.08);
    source.connect(filter).connect(into);
  } else source.connect(into);
  source.start(start);
  return source;
}

/** Schedules a note, counting its start from `origin` on the audio clock. */
export function playNote({ voice, pitch, at, length, level }: Note, origin: number, into: AudioNode): void {
  const timbre: Timbre = VOICES[voice];
  const start = origin + at;
  const [peak, end] = [start + timbre.attack, start + Math.max(length, timbre.attack)];
  const envelope = new GainNode(into.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level, peak);
  envelope.gain.setTargetAtTime(0, peak, timbre.decay);
  envelope.gain.setTargetAtTime(0, end, timbre.release);
  envelope.connect(into);
  const source = sourceOf(timbre, hertzOf(pitch), start, envelope);
  source.stop(end + TAIL * timbre.release);
  source.onended = () => envelope.disconnect();
}
