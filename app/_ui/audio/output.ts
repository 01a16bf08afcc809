/** A sound that would come later than this no longer belongs to its event. */
const LATE_MS = 400;

/** Holds down the peaks when several sounds meet at full volume, which would otherwise crackle. */
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.1 };

let audio: AudioContext | undefined;
const outputs = new WeakMap<BaseAudioContext, AudioNode>();

/** The node that all music and effects go into. */
export function outputOf(context: BaseAudioContext): AudioNode {
  const known = outputs.get(context);
  if (known) return known;
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  limiter.connect(context.destination);
  outputs.set(context, limiter);
  return limiter;
}

/** Browsers allow no sound before the first key or tap. */
export const maySound = (): boolean =>
  typeof AudioContext !== "undefined" && navigator.userActivation?.hasBeenActive !== false;

/** The page's one audio context, asked to run. Undefined while there can be no sound. */
export function openAudio(): AudioContext | undefined {
  if (!maySound()) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

/** Plays now or not at all, because a browser that holds sounds back would later play them all at once. */
export function whenRunning(play: (audio: AudioContext) => void): void {
  const opened = openAudio();
  if (!opened) return;
  if (opened.state === "running") return play(opened);
  const askedAt = performance.now();
  opened.resume().then(
    () => performance.now() - askedAt < LATE_MS && play(opened),
    () => {},
  );
}
