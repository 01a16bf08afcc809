import { after } from "next/server";
import { spend, takeBack } from "@/lib/auth/throttle";
import { logError } from "@/lib/log";
import { sendGrades } from "@/lib/lti/send-grades";
import { sweep } from "./sweep";

/** A sweep stops well inside the time that a serverless host gives a request. */
const BUDGET_MS = 3_000;

/**
 * A serverless host has no timer, so old data is erased, and waiting grades are sent, after an ordinary request, at
 * most once in ten minutes.
 */
export function sweepAfterResponse(): void {
  after(async () => {
    try {
      const turn = await spend([{ key: "sweep", most: 1 }]);
      if (!turn) return;
      const deadline = Date.now() + BUDGET_MS;
      const [isSwept] = await Promise.all([sweep(() => Date.now() < deadline), sendGrades()]);
      if (!isSwept) await takeBack(turn);
    } catch (error) {
      logError("Old data could not be cleared away, which will be tried again", error);
    }
  });
}
