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

  /** For a page that does not run the table itself. */
  static async isHosted(tableId: string): Promise<boolean> {
    const tabs = new SiblingTabs(tableId, BYSTANDER);
    const isHosted = await tabs.hasHost();
    tabs.close();
    return isHosted;
  }

  /** For a page that is about to open the game in place of the tab that runs it. */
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

  /** The queue is in storage that the tabs share, so the tab that takes over delivers it. */
  takeOver(): void {
    this.channel.postMessage("step down");
  }

  close(): void {
    this.channel.close();
  }
}
