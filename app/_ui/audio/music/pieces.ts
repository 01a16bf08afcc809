import { barOf } from "./arrange";
import { LOBBY_TUNES } from "./lobby-tunes";
import { HURRY_TUNES, PLAY_TUNES, pressing } from "./play-tunes";
import { podiumBar } from "./podium-tunes";
import type { Bar, Mood } from "./tune";

export const HURRY_SECONDS = 10;
const HURRY_BARS = 5;

/** What is to be heard. */
export type Piece =
  | { name: "lobby"; isBetweenTurns: boolean }
  | { name: "play"; isPressing: boolean }
  | { name: "hurry"; secondsLeft: number }
  | { name: "podium"; steps: number };

/** A piece's bar, counted from 0. Null once it has ended. */
export function pieceBar(piece: Piece, mood: Mood, number: number): Bar | null {
  switch (piece.name) {
    case "lobby":
      return barOf(LOBBY_TUNES[mood], number);
    case "play":
      return barOf(piece.isPressing ? pressing(PLAY_TUNES[mood]) : PLAY_TUNES[mood], number);
    case "hurry":
      return number < HURRY_BARS ? barOf(HURRY_TUNES[mood], number) : null;
    case "podium":
      return podiumBar(mood, piece.steps, number);
  }
}

/** Music is softest where people talk, and only the podium's is meant to be listened to. */
export function pieceLevel(piece: Piece): number {
  if (piece.name === "lobby") return piece.isBetweenTurns ? 0.55 : 1;
  return { play: 0.7, hurry: 0.85, podium: 1.1 }[piece.name];
}
