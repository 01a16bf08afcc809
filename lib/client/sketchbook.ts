import type { Stroke } from "@/lib/engine/protocol/drawing";
import { LIMITS } from "@/lib/limits";
import type { LiveFeed } from "./live-feed";
import { callServer, type TableAddress } from "./table-api";

const SEND_MS = 150;
const RETRY_MS = 2000;
/** For this long after a stroke the server's copy of the drawing is ignored, because it may lack the newest strokes. */
const ECHO_MS = 3000;
const NONE: Stroke[] = [];

export interface PageId {
  turn: number;
  showing: number;
}

interface Page extends PageId {
  strokes: Stroke[];
  /** The strokes that the server has received. */
  sent: Stroke[];
  drawnAt: number;
}

/** A table's drawings, one page for each showing. Strokes drawn here appear at once and are sent in the background. */
export class Sketchbook {
  private readonly pages = new Map<string, Page>();
  private readonly listeners = new Set<() => void>();
  private received: LiveFeed["drawing"];
  private isSending = false;

  constructor(
    private readonly table: TableAddress,
    private readonly feed: LiveFeed,
    private readonly hostId: () => string | null = () => null,
  ) {}

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    const stop = this.feed.subscribe(() => this.receive());
    this.receive();
    return () => {
      this.listeners.delete(listener);
      stop();
    };
  };

  strokes(id: PageId): Stroke[] {
    return this.page(id)?.strokes ?? NONE;
  }

  draw(id: PageId, strokes: Stroke[]): void {
    this.put(id, { strokes, sent: this.page(id)?.sent ?? NONE, drawnAt: Date.now() });
    this.sendSoon(SEND_MS);
  }

  private page({ turn, showing }: PageId): Page | undefined {
    return this.pages.get(`${turn}/${showing}`);
  }

  private receive(): void {
    const { drawing } = this.feed;
    if (drawing?.tableId !== this.table.id || drawing === this.received) return;
    this.received = drawing;
    const page = this.page(drawing);
    if (page && (page.strokes !== page.sent || Date.now() - page.drawnAt < ECHO_MS)) return;
    this.put(drawing, { strokes: drawing.strokes, sent: drawing.strokes, drawnAt: 0 });
  }

  private put({ turn, showing }: PageId, content: Omit<Page, keyof PageId>): void {
    for (const [key, page] of this.pages) if (page.turn !== turn) this.pages.delete(key);
    this.pages.set(
      `${turn}/${showing}`,
      Object.assign(this.page({ turn, showing }) ?? { turn, showing }, content),
    );
    for (const listener of this.listeners) listener();
  }

  private sendSoon(ms: number): void {
    if (this.isSending) return;
    this.isSending = true;
    setTimeout(() => void this.send(), ms);
  }

  private async send(): Promise<void> {
    const page = [...this.pages.values()].find(({ strokes, sent }) => strokes !== sent);
    let answer: object | string = "gone";
    if (page) {
      const { turn, showing, strokes, sent } = page;
      let from = 0;
      while (from < strokes.length && strokes[from] === sent[from]) from++;
      // After a long outage the strokes may not fit one request.
      let to = strokes.length;
      while (to > from + 1 && JSON.stringify(strokes.slice(from, to)).length > LIMITS.commandBytes / 2) to--;
      const batch = { hostId: this.hostId(), turn, showing, from, strokes: strokes.slice(from, to) };
      answer = await callServer("POST", `${this.table.path}/strokes`, batch);
      if (typeof answer !== "string") page.sent = to === strokes.length ? strokes : strokes.slice(0, to);
    }
    this.isSending = false;
    if (typeof answer !== "string") this.sendSoon(SEND_MS);
    else if (answer === "offline") this.sendSoon(RETRY_MS);
  }
}
