const ANSWER_MS = 500;
const BYSTANDER = { isHost: () => false, stepDown: () => {} };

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

  /** Tells a page that does not run the table whether another tab does. */
  static async isHosted(tableId: string): Promise<boolean> {
    const tabs = new SiblingTabs(tableId, BYSTANDER);
    const isHosted = await tabs.hasHost();
    tabs.close();
    return isHosted;
  }

  /** Tells the hosting tab to stop, because this page is about to open the game in its place. */
  static dismissHost(tableId: string): void {
    const tabs = new SiblingTabs(tableId, BYSTANDER);
    tabs.takeOver();
    tabs.close();
  }

  hasHost(): Promise<boolean> {
    return new Promise((resolve) => {
      this.onAnswer = () => resolve(true);
      this.channel.postMessage("who hosts?");
      setTimeout(() => resolve(false), ANSWER_MS);
    });
  }

  /** Tells the hosting tab to stop. Its unsent commands are in shared storage, where the new host finds them. */
  takeOver(): void {
    this.channel.postMessage("step down");
  }

  close(): void {
    this.channel.close();
  }
}
