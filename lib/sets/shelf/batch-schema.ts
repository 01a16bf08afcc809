import { z } from "zod";
import { LIMITS } from "@/lib/limits";
import { FOLDER_DEPTH } from "./folders";

const id = z.string().regex(/^[\w-]{1,64}$/);
export const folderSchema = z.array(z.string()).max(FOLDER_DEPTH).readonly();

const step = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("move"),
    folder: folderSchema,
    /** A set that is in a unit stays in a unit of that name, unless `folder` names one. */
    keepsUnits: z.boolean().optional(),
  }),
  z.object({ kind: z.enum(["share", "unshare", "archive", "restore", "delete"]) }),
  z.object({ kind: z.literal("assign"), classIds: z.array(id), dueOn: z.string().nullable() }),
]);

export const batchSchema = z.object({
  ids: z.array(id).max(LIMITS.fileRows),
  /** Each stands for all the sets within it: those in use, or with `isArchive` the archived ones. */
  folders: z.array(folderSchema.refine((names) => names.length > 0)).optional(),
  isArchive: z.boolean().optional(),
  step,
  /** The teacher has read the warning that an earlier answer asked for. */
  isConfirmed: z.boolean().optional(),
});

/** One step to take on many sets. */
export type Batch = z.infer<typeof batchSchema>;
export type BatchStep = Batch["step"];
export type BatchTarget = Pick<Batch, "ids" | "folders" | "isArchive">;
