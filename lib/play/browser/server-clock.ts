/**
 * The server's time, as this device can tell it. It errs toward being behind, so the server never has to
 * pull a command's time back, and it heals by itself after the device's clock jumps.
 */
export class ServerClock {
  private offset: number | undefined;

  now(): number {
    return Date.now() + (this.offset ?? 0);
  }

  /** The server read `serverNow` at some moment between `sentAt`, on this device's clock, and now. */
  sample(serverNow: number, sentAt: number): void {
    const [lowest, highest] = [serverNow - Date.now(), serverNow - sentAt];
    if (this.offset === undefined || this.offset < lowest || this.offset > highest) this.offset = lowest;
  }
}
