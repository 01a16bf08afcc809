import { LIMITS } from "@/lib/limits";
import type { Stroke } from "../drawing";
import { callTable } from "./table-api";
import type { TableSession } from "./table-session";

const SEND_MS = 150;
const RETRY_MS = 2000;
const NONE: Stroke[] = [];

export interface PageId {
  turn: number;
  showing: number;
}

interface Page extends PageId {
  strokes: Stroke[];
  /** What the server has. */
  sent: Stroke[];
}

/** The drawings of a table, one page for each showing. The host draws at once and sends behind; others fetch. */
export class Sketchbook {
  private readonly pages = new Map<string, Page>();
  private readonly listeners = new Set<() => void>();
  private isSending = false;
  private loads = 0;

  constructor(private readonly session: TableSession) {}

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  strokes({ turn, showing }: PageId): Stroke[] {
    return this.pages.get(`${turn}/${showing}`)?.strokes ?? NONE;
  }

  draw(id: PageId, strokes: Stroke[]): void {
    this.put(id, strokes, this.pages.get(`${id.turn}/${id.showing}`)?.sent ?? NONE);
    this.sendSoon(SEND_MS);
  }

  /** A host keeps what it has drawn. It fetches only a page that is new to it, as after a reload. */
  async load(id: PageId): Promise<void> {
    const isOwn = (): boolean =>
      this.session.status.role === "host" && this.pages.has(`${id.turn}/${id.showing}`);
    if (isOwn()) return;
    const load = ++this.loads;
    const strokes = await callTable<Stroke[]>(
      this.session.tableId,
      `strokes?turn=${id.turn}&showing=${id.showing}`,
    );
    if (typeof strokes !== "string" && load === this.loads && !isOwn()) this.put(id, strokes, strokes);
  }

  private put(id: PageId, strokes: Stroke[], sent: Stroke[]): void {
    for (const [key, { turn }] of this.pages) if (turn !== id.turn) this.pages.delete(key);
    const key = `${id.turn}/${id.showing}`;
    this.pages.set(key, Object.assign(this.pages.get(key) ?? { ...id }, { strokes, sent }));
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
      const batch = { hostId: this.session.hostId, turn, showing, from, strokes: strokes.slice(from, to) };
      answer = await callTable(this.session.tableId, "strokes", batch);
      if (typeof answer !== "string") page.sent = to === strokes.length ? strokes : strokes.slice(0, to);
    }
    this.isSending = false;
    if (typeof answer !== "string") this.sendSoon(SEND_MS);
    else if (answer === "offline") this.sendSoon(RETRY_MS);
  }
}
