import { z } from "zod";

/** Someone whom a list names: a student whom the teacher has, with a name if it changes, or a new one. */
export type Listed = { id: string; name?: string } | { id?: undefined; name: string };

export const listedSchema: z.ZodType<Listed, Listed> = z.union([
  z.object({ id: z.string(), name: z.string().optional() }),
  z.strictObject({ name: z.string() }),
]);
