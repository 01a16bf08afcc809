import type { DataExport } from "@/lib/privacy/export";
import { jsonStream } from "@/lib/privacy/json-stream";
import { attachment, fileNameOf } from "@/lib/sets/export/file-name";

export function downloadJson({ title, data }: DataExport): Response {
  return new Response(jsonStream(data), {
    headers: {
      "Content-Type": "application/json; charset=utf-8",
      "Content-Disposition": attachment(fileNameOf(title, "json")),
      "Cache-Control": "no-store",
    },
  });
}
