import { afterEach, expect, it, vi } from "vitest";
import { castOf, playInTurn, usesRefereesCard } from "@/app/_play/how-to-play/script";
import { hasSeen, noteSeen } from "@/app/_play/how-to-play/seen";
import { FORMATS } from "@/lib/engine/rules";

const MINUTE = 60_000;
const play = (format, mode = "explain", appExplains = false) => ({
  format,
  mode,
  appExplains,
  example: "rocket",
});

afterEach(() => vi.unstubAllGlobals());

it("gives each of the formats a cast of its own", () => {
  const casts = FORMATS.map((format) => JSON.stringify(castOf(play(format))));
  expect(new Set(casts).size).toBe(FORMATS.length);
  expect(castOf(play("everyone", "explain", true)).map(({ role }) => role)).not.toContain("explainer");
});

it("offers the referee's card only in the traditional formats, when explaining", () => {
  expect(FORMATS.filter((format) => usesRefereesCard(play(format)))).toEqual(["salon", "pairs", "personal"]);
  expect(usesRefereesCard(play("salon", "show"))).toBe(false);
});

it("follows the turn's mode, except while a task card is face down", () => {
  const turn = (phase) => ({ phase, mode: "show", lineups: [{ explainers: [0] }] });
  expect(playInTurn(play("threeRounds"), turn("ready")).mode).toBe("show");
  expect(playInTurn(play("salon"), turn("ready")).mode).toBe("explain");
  expect(playInTurn(play("salon"), turn("choose")).mode).toBe("show");
});

it("remembers a game for the day, and a format for one lesson where there is no class", () => {
  const stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  const first = { gameId: "first", format: "race", hasClass: false, isFamiliar: false };
  const next = { ...first, gameId: "next" };
  expect(hasSeen(first, 0)).toBe(false);
  noteSeen(first, 0);
  expect([10, 60, 12 * 60].map((minutes) => hasSeen(first, minutes * MINUTE))).toEqual([true, true, false]);
  expect([10, 60].map((minutes) => hasSeen(next, minutes * MINUTE))).toEqual([true, false]);
  expect(hasSeen({ ...next, hasClass: true }, MINUTE)).toBe(false);
  expect(hasSeen({ ...next, format: "hotSeat" }, MINUTE)).toBe(false);
});
