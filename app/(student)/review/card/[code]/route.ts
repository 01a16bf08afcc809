import { signInStudent } from "@/lib/auth/student-session";
import { logError } from "@/lib/log";
import { isProblem } from "@/lib/problem";

/** Where a card's QR code leads. It moves the code into a cookie, and so out of the address bar. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ code: string }> },
): Promise<Response> {
  const query = await signInStudent((await params).code).then(
    () => "",
    (error: unknown) => {
      if (!isProblem(error)) logError("A student's card could not be checked", error);
      return `?card=${!isProblem(error) ? "fault" : error.status === 429 ? "wait" : "old"}`;
    },
  );
  // Relative, because the server may not know the address that the phone reached it by.
  return new Response(null, {
    status: 303,
    headers: { Location: `/review${query}`, "Cache-Control": "no-store" },
  });
}
