import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Fault, captureConsoleErrors, logError } from "@/lib/log";

let print;
const logged = () => print.mock.calls.flat().join("\n");

beforeEach(() => {
  print = vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => {
  console.error = print;
  print.mockClear();
  vi.useRealTimers();
});

it.each([
  ["a message", new Error("No seat for Zelda at /join/KRPRR7")],
  ["a message that looks like a stack", new Error("Refused:\n    at Zelda (KRPRR7:1:1)")],
  ["a cause", new Error("Failed", { cause: new AggregateError([new RangeError("Zelda")]) })],
  ["the end of a known message", new TypeError("Cannot read properties of undefined (reading 'Zelda')")],
  ["a property", Object.assign(new TypeError("Invalid URL"), { input: "/review/card/KRPRR7" })],
  ["a thrown string", "Zelda"],
  ["a thrown object", { student: "Zelda", joinCode: "KRPRR7" }],
])("logs no name or code from %s", (what, error) => {
  logError(what, error);
  expect(logged()).toMatch(/^Server error at \d{4}-/);
  expect(logged()).not.toMatch(/Zelda|KRPRR7/);
});

it("says what failed, in what way and where", () => {
  const cause = Object.assign(new Error("connect to Zelda"), { code: "ECONNREFUSED", syscall: "connect" });
  logError("A save failed", new TypeError("fetch failed", { cause }));
  expect(logged()).toMatch(
    /A save failed: TypeError: fetch failed < Error ECONNREFUSED connect\n {4}at .*log\.test\.ts/,
  );
});

it("logs the whole message of the app's own fault", () => {
  logError("A save failed", new Fault("A locked table changed"));
  expect(logged()).toMatch(/A save failed: Fault: A locked table changed$/);
});

it("logs the same error once in ten seconds, and another at once", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const error = new Error();
  for (const what of ["First", "First", "Second"]) logError(what, error);
  expect(print).toHaveBeenCalledTimes(2);
  vi.advanceTimersByTime(10_000);
  logError("First", error);
  expect(print).toHaveBeenCalledTimes(3);
});

it("takes over the errors that Next prints, and leaves the launcher's sentences alone", () => {
  captureConsoleErrors();
  console.error("Failed to handle /join/KRPRR7", new TypeError("Zelda"));
  console.error("The disk is full.");
  expect(print.mock.calls).toEqual([[expect.stringContaining("failed: TypeError\n")], ["The disk is full."]]);
  expect(logged()).not.toMatch(/Zelda|KRPRR7/);
});
