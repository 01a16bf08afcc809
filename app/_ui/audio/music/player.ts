import type { Note } from "../notes";
import { outputOf } from "../output";
import { playNote } from "../synth";
import { mixFor } from "./mix";
import { HURRY_SECONDS, pieceBar, pieceLevel, type Piece } from "./pieces";
import type { Mood } from "./tune";

const TICK_MS = 150;
/** Notes are handed to the audio thread this far ahead, so that a busy page does not make the music stumble. */
const AHEAD_SECONDS = 0.7;
const LEAD_SECONDS = 0.03;
const FADE_SECONDS = 0.06;
const FADED_MS = 600;
const PHRASE_BARS = 4;

/** Where each endless piece had got to, so that every turn does not begin with the same bars. */
const bookmarks = new Map<Piece["name"], number>();

/** Plays one piece, a few notes at a time, until it ends or is stopped. */
export class MusicPlayer {
  private readonly out: GainNode;
  private readonly input: AudioNode;
  private readonly timer: ReturnType<typeof setInterval>;
  private bar: number;
  /** When that bar starts, on the audio clock. */
  private barAt: number;
  private waiting: Note[] = [];

  constructor(
    private readonly audio: BaseAudioContext,
    private piece: Piece,
    private readonly mood: Mood,
    gain: number,
  ) {
    this.out = new GainNode(audio, { gain: gain * pieceLevel(piece) });
    this.out.connect(outputOf(audio));
    this.input = mixFor(piece, this.out);
    this.bar = bookmarks.get(piece.name) ?? 0;
    const missed = piece.name === "hurry" ? HURRY_SECONDS - piece.secondsLeft : 0;
    this.barAt = audio.currentTime + LEAD_SECONDS - missed;
    this.timer = setInterval(() => this.schedule(), TICK_MS);
    this.schedule();
  }

  /** Takes the same piece with other details. They apply from the next bar, and the gain at once. */
  adjust(piece: Piece, gain: number): void {
    this.piece = piece;
    this.out.gain.setTargetAtTime(gain * pieceLevel(piece), this.audio.currentTime, FADE_SECONDS);
  }

  stop(): void {
    clearInterval(this.timer);
    const { name } = this.piece;
    if (name === "lobby" || name === "play")
      bookmarks.set(name, PHRASE_BARS * Math.ceil(this.bar / PHRASE_BARS));
    this.out.gain.setTargetAtTime(0, this.audio.currentTime, FADE_SECONDS);
    setTimeout(() => this.out.disconnect(), FADED_MS);
  }

  private schedule(): void {
    const now = this.audio.currentTime;
    const until = now + AHEAD_SECONDS;
    while (this.barAt < until) {
      const bar = pieceBar(this.piece, this.mood, this.bar);
      if (!bar) break;
      this.waiting.push(...bar.notes.map((note) => ({ ...note, at: this.barAt + note.at })));
      this.barAt += bar.seconds;
      this.bar++;
    }
    // Notes whose time has passed are dropped, or they would all sound together.
    for (const note of this.waiting) if (note.at >= now && note.at < until) playNote(note, 0, this.input);
    this.waiting = this.waiting.filter(({ at }) => at >= until);
    if (this.barAt < now) clearInterval(this.timer);
  }
}
