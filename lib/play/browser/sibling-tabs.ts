const ANSWER_MS = 500;

/** Lets the tabs of one browser find out whether one of them hosts a table. Web Locks would need https. */
export class SiblingTabs {
  private readonly channel: BroadcastChannel;
  private onAnswer: (() => void) | undefined;

  constructor(tableId: string, host: { isHost: () => boolean; stepDown: () => void }) {
    this.channel = new BroadcastChannel(`hat-table:${tableId}`);
    this.channel.onmessage = ({ data }: MessageEvent<string>) => {
      if (data === "who hosts?" && host.isHost()) this.channel.postMessage("I host");
      if (data === "I host") this.onAnswer?.();
      if (data === "step down") host.stepDown();
    };
  }

  hasHost(): Promise<boolean> {
    return new Promise((resolve) => {
      this.onAnswer = () => resolve(true);
      this.channel.postMessage("who hosts?");
      setTimeout(() => resolve(false), ANSWER_MS);
    });
  }

  /** The queue is in storage that the tabs share, so the tab that takes over delivers it. */
  takeOver(): void {
    this.channel.postMessage("step down");
  }

  close(): void {
    this.channel.close();
  }
}
