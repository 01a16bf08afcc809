import { readJson, refereeRoute } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { showingSchema, strokeBatchSchema } from "@/lib/play/schemas";
import { readStrokes, saveStrokes } from "@/lib/play/strokes";
import { notFound } from "@/lib/problem";

export const GET = refereeRoute<{ id: string }>(async ({ request, params, referee }) => {
  const { data } = showingSchema.safeParse(Object.fromEntries(new URL(request.url).searchParams));
  if (!data) throw notFound();
  return readStrokes(referee, params.id, data);
});

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  saveStrokes(referee, params.id, await readJson(request, strokeBatchSchema, LIMITS.commandBytes)),
);
