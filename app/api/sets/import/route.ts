import { createRoute } from "@/app/api/create-route";
import { importWords } from "@/lib/sets/import-words";
import { importSchema } from "@/lib/sets/schemas";

export const POST = createRoute({ body: importSchema }, ({ teacher, body }) => importWords(teacher, body));
