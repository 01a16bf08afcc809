import { databaseAnswers } from "@/lib/health";

export async function GET(): Promise<Response> {
  const isUp = await databaseAnswers();
  return Response.json(
    { status: isUp ? "ok" : "database unreachable" },
    { status: isUp ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
