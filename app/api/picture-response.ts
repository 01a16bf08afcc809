import type { Picture } from "@/lib/media/pictures";

export function pictureResponse({ mediaType, bytes }: Picture): Response {
  return new Response(bytes, {
    headers: {
      "Content-Type": mediaType,
      // A picture never changes under its id, so a game needs the network for it only once.
      "Cache-Control": "private, max-age=31536000, immutable",
      "Content-Security-Policy": "default-src 'none'; sandbox",
    },
  });
}
