import { readPreview, type Preview, type PreviewRequest } from "@/lib/import/preview";
import { Unreadable } from "@/lib/import/unreadable";

export type Reading = { preview: Preview } | { failure: Pick<Unreadable, "reason" | "values"> };

async function read(request: PreviewRequest): Promise<Reading> {
  try {
    return { preview: await readPreview(request) };
  } catch (error) {
    if (error instanceof Unreadable) return { failure: { reason: error.reason, values: error.values } };
    // The browser refuses a dropped folder, and a file that was saved again after it was chosen.
    if (error instanceof DOMException) return { failure: { reason: "notOpened", values: {} } };
    console.error(error);
    return { failure: { reason: "damaged", values: {} } };
  }
}

addEventListener("message", ({ data }: MessageEvent<PreviewRequest>) => {
  void read(data).then((reading) => postMessage(reading));
});
