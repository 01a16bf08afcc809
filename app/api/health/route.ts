import { databaseAnswers } from "@/lib/db/health";
import { sweepAfterResponse } from "@/lib/privacy/sweep-after";

export async function GET(): Promise<Response> {
  const isUp = await databaseAnswers();
  if (isUp) sweepAfterResponse();
  return Response.json(
    { status: isUp ? "ok" : "database unreachable" },
    { status: isUp ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
