import { teacherRoute } from "@/app/api/respond";
import { browserLanguage } from "@/lib/i18n/browser-language";
import { Problem } from "@/lib/problem";
import { EXPORT_FORMATS, exportFile } from "@/lib/words/export/export-file";
import { attachment } from "@/lib/words/export/file-name";
import { getSet } from "@/lib/words/sets";

export const GET = teacherRoute<{ id: string }>(async ({ request, teacher, params }) => {
  const set = await getSet(teacher, params.id);
  const asked = new URL(request.url).searchParams.get("format") ?? "csv";
  const format = EXPORT_FORMATS.find((format) => format === asked);
  if (!format) throw new Problem("library:problem.unknownFormat", { formats: EXPORT_FORMATS.join(", ") });
  const { name, mediaType, bytes } = await exportFile(set, format, browserLanguage(request.headers));
  return new Response(bytes, {
    headers: {
      "Content-Type": mediaType,
      "Content-Disposition": attachment(name),
      "Cache-Control": "no-store",
    },
  });
});
