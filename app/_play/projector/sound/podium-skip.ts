// The podium and its music are far apart on the page, so a skip reaches the music as an event.
const EVENT = "hat-podium-skipped";

export function announcePodiumSkip(): void {
  dispatchEvent(new Event(EVENT));
}

/** Returns how to stop listening. */
export function onPodiumSkip(listener: () => void): () => void {
  addEventListener(EVENT, listener);
  return () => removeEventListener(EVENT, listener);
}
