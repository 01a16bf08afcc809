import { readProse } from "@/lib/import/read-prose";
import { Unreadable } from "@/lib/import/unreadable";

export type ProseReading = { text: string } | { failure: Pick<Unreadable, "reason" | "values"> };

function failureOf(error: unknown): ProseReading {
  if (error instanceof Unreadable) return { failure: { reason: error.reason, values: error.values } };
  return { failure: { reason: error instanceof DOMException ? "notOpened" : "damaged", values: {} } };
}

addEventListener("message", ({ data }: MessageEvent<{ file: File; language: string }>) => {
  void readProse(data.file, data.language)
    .then((text) => ({ text }), failureOf)
    .then((reading) => postMessage(reading));
});
