import { describe, expect, it } from "vitest";
import { LOBBY_TUNES } from "@/app/_ui/audio/music/lobby-tunes";
import { pieceBar } from "@/app/_ui/audio/music/pieces";
import { HURRY_TUNES, PLAY_TUNES } from "@/app/_ui/audio/music/play-tunes";
import { hertzOf } from "@/app/_ui/audio/notes";
import { VOICES } from "@/app/_ui/audio/voices";

const LESSON_SECONDS = 15 * 60;
const length = (bars) => bars.reduce((sum, { seconds }) => sum + seconds, 0);

/** A piece to its end, or for a quarter of an hour. */
function barsOf(piece, mood) {
  const bars = [];
  for (let bar; length(bars) < LESSON_SECONDS && (bar = pieceBar(piece, mood, bars.length));) bars.push(bar);
  return bars;
}

describe.each(["playful", "bold", "calm"])("%s music", (mood) => {
  it("has eight steps of melody for every chord", () => {
    const sections = [LOBBY_TUNES, PLAY_TUNES, HURRY_TUNES].flatMap((it) => Object.values(it[mood].sections));
    for (const { chords, melody } of sections) {
      const steps = melody.split("|").map((bar) => bar.trim().split(" ").length);
      expect(steps, melody).toEqual(chords.split(" ").map(() => 8));
    }
  });

  it.each(["lobby", "play"])("seldom repeats a section of the %s tune in a quarter of an hour", (name) => {
    const bars = barsOf({ name }, mood);
    const sections = Array.from({ length: Math.floor(bars.length / 8) }, (_, at) =>
      JSON.stringify(bars.slice(8 * at, 8 * at + 8)),
    );
    expect(new Set(sections).size / sections.length).toBeGreaterThan(0.85);
  });

  it("has no pitch in the band of speech while a turn runs", () => {
    const pitches = [{ name: "play", isPressing: true }, { name: "hurry" }]
      .flatMap((piece) => barsOf(piece, mood))
      .flatMap(({ notes }) => notes.filter(({ voice }) => Array.isArray(VOICES[voice].tone)))
      .map(({ pitch }) => hertzOf(pitch));
    expect(pitches.length).toBeGreaterThan(1000);
    expect(pitches.filter((hertz) => hertz > 300 && hertz < 3400)).toEqual([]);
  });

  it("fills exactly the last ten seconds", () => {
    expect(length(barsOf({ name: "hurry" }, mood))).toBe(10);
  });

  it("rolls for a second and a half before each step of the podium, and ends after its fanfare", () => {
    const bars = barsOf({ name: "podium", steps: 3 }, mood);
    expect(length(bars.slice(0, 3))).toBe(4.5);
    expect(length(bars)).toBeLessThan(25);
    expect(bars.flatMap(({ notes }) => notes).every(({ pitch }) => Number.isInteger(pitch))).toBe(true);
  });
});
