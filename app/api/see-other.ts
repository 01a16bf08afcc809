/** Give a path within the app as it is, because the server may not know the address that it was reached by. */
export function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { Location: location, "Cache-Control": "no-store" } });
}
