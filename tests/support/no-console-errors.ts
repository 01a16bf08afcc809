import { afterEach, beforeEach, expect, vi } from "vitest";

// A test that expects an error to be logged asserts it, then calls `vi.mocked(console.error).mockClear()`.
beforeEach(() => {
  vi.spyOn(console, "error").mockClear();
});

afterEach(() => {
  expect(console.error).not.toHaveBeenCalled();
});
