import { expect, it } from "vitest";
import { clockFace } from "@/app/_play/shared/clock-face";

it.each([
  ["countdown", 3, 60_000, { seconds: 60, share: 1 }],
  ["play", 15, 60_000, { seconds: 15, share: 0.25 }],
  ["lastAnswer", 3, 60_000, { seconds: 3, share: 0 }],
  ["countdown", 3, null, { seconds: 0, share: 1 }],
  ["play", 75, null, { seconds: 75, share: 1 }],
] as const)("shows %s at %i seconds with a limit of %s", (phase, seconds, limitMs, face) => {
  expect(clockFace({ phase, seconds }, limitMs)).toEqual(face);
});
