import { teacherSets } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { cleanText } from "@/lib/text/clean";
import { folderKey, type Folder } from "./folders";

/** Cleans a folder's names for storage. One that differs from an existing one only in letter case means that one. */
export async function checkFolder(tx: Transaction, teacher: Teacher, typed: Folder = []): Promise<string[]> {
  const names = typed.map(cleanText).filter(Boolean);
  if (names.length === 0) return [];
  if (names.some((name) => name.length > LIMITS.nameLength)) {
    throw new Problem("shelf:problem.folderTooLong", { limit: LIMITS.nameLength });
  }
  const known = await tx.wordSet.findMany({ where: teacherSets(teacher), select: { folder: true } });
  return names.map((name, depth) => {
    const keyOf = (folder: Folder): string => folderKey(folder.slice(0, depth + 1)).toLowerCase();
    return known.find(({ folder }) => keyOf(folder) === keyOf(names))?.folder[depth] ?? name;
  });
}
