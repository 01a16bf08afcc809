import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { rasterType } from "./picture-type";

export interface Picture {
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export async function addPicture(teacher: Teacher, bytes: Uint8Array): Promise<{ id: string }> {
  if (bytes.length > LIMITS.storedPictureBytes) {
    throw new Problem("problems:requestTooLarge", { limit: LIMITS.storedPictureBytes / 1000 }, 413);
  }
  const mediaType = rasterType(bytes);
  if (!mediaType) throw new Problem("sets:problem.notAPicture");
  return db().picture.create({
    data: { teacherId: teacher.id, mediaType, bytes: new Uint8Array(bytes) },
    select: { id: true },
  });
}

export async function getPicture(teacher: Teacher, id: string): Promise<Picture> {
  const picture = await db().picture.findUnique({ where: { id, teacherId: teacher.id } });
  if (!picture) throw notFound();
  return picture;
}
