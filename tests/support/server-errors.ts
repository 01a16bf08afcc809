import { test as base, expect } from "@playwright/test";
import { takeServerErrors } from "./app-server";

interface ServerErrors {
  /** Lets this test cause errors whose entry in the log matches. */
  allow(pattern: RegExp): void;
}

/** The ways in which a query fails while Postgres is stopping, stopped or starting. */
export const DATABASE_AWAY =
  /\b(ECONNREFUSED|ECONNRESET|EPIPE|DatabaseNotReachable|ConnectionClosed|57P0[123]|55000)\b|Connection terminated|connection error/;

/** An error that any launched server logs during a test fails that test, unless the test allows it. */
export const test = base.extend<{ serverErrors: ServerErrors }>({
  serverErrors: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const allowed: RegExp[] = [];
      await use({ allow: (pattern) => allowed.push(pattern) });
      const unexpected = takeServerErrors().filter((entry) => !allowed.some((it) => it.test(entry)));
      expect(unexpected, "The server logged errors").toEqual([]);
    },
    { auto: true },
  ],
});
