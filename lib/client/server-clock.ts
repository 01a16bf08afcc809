import { CLOCK_STEP_MS } from "@/lib/engine/clock";

/**
 * Estimates the server's time. The estimate errs toward being behind, because the server would change a command's
 * stamp that lay in its future. Setting the device's own clock does not disturb it.
 */
export class ServerClock {
  private offset: number | undefined;
  /** The device's time at which `performance.now()`, which cannot be set, was zero. */
  private origin = Date.now() - performance.now();
  /** The device's clock has jumped or the device has slept, so the next sample replaces the estimate. */
  private isDoubtful = false;
  private readonly listeners = new Set<(from: number) => void>();

  now(): number {
    const origin = Date.now() - performance.now();
    const jumpMs = Math.round(origin - this.origin);
    this.origin = origin;
    if (this.offset !== undefined && Math.abs(jumpMs) > CLOCK_STEP_MS) {
      this.offset -= jumpMs;
      this.isDoubtful = true;
    }
    return Date.now() + (this.offset ?? 0);
  }

  /** The server read `serverNow` at some moment between `sentAt`, on this device's clock, and now. */
  sample(serverNow: number, sentAt: number): void {
    const [before, offset] = [this.now(), this.offset];
    const [lowest, highest] = [serverNow - Date.now(), serverNow - sentAt];
    if (offset !== undefined && !this.isDoubtful && offset >= lowest && offset <= highest) return;
    this.offset = lowest;
    this.isDoubtful = false;
    if (offset === undefined || Math.abs(lowest - offset) <= CLOCK_STEP_MS) return;
    for (const listener of this.listeners) listener(before);
  }

  /** Calls `listener` with the old reading when the server's clock turns out to have been set. */
  onStep(listener: (from: number) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
