import type { LiveTable } from "../seats/room";

/** Keeps track of the drawing that one stream has been sent, so that it gets each stroke once. */
export class InkTrail {
  private sent: { page: string; strokes: string[] } | undefined;

  /** Returns a frame's `ink` field as JSON with a leading comma, or an empty string if the stream has every stroke. */
  next(table: LiveTable | undefined): string {
    const turn = table?.state.turn;
    if (!table || turn?.task.mode !== "draw" || turn.showings.length === 0) return "";
    const showing = turn.showings.length - 1;
    const page = `${table.id} ${turn.number}/${showing}`;
    const strokes = table.strokes.get(`${turn.number}/${showing}`) ?? [];
    const sent = this.sent?.page === page ? this.sent.strokes : undefined;
    this.sent = { page, strokes };
    let from = 0;
    while (from < strokes.length && strokes[from] === sent?.[from]) from++;
    if (from === strokes.length && from === sent?.length) return "";
    return `,"ink":{"turn":${turn.number},"showing":${showing},"from":${from},"strokes":[${strokes.slice(from).join()}]}`;
  }
}
