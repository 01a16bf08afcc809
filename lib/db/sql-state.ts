/** Postgres's codes for a duplicate key, a row that was just deleted, a serialization failure and a deadlock. */
const CONFLICT_CODES = ["23505", "23503", "40001", "40P01"];
const DISK_FULL_CODE = "53100";

interface DatabaseError {
  code?: string;
  kind?: string;
  meta?: { driverAdapterError?: { cause?: { originalCode?: string } } };
  cause?: { originalCode?: string };
}

/** Postgres's own code for a failure, wherever the driver or Prisma has put it. */
function sqlStateOf(error: unknown): string {
  const { code, meta, cause } = (error ?? {}) as DatabaseError;
  return (meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? code ?? "";
}

/** Whether a statement failed only because another request wrote the same rows first. */
export function isWriteConflict(error: unknown): boolean {
  return CONFLICT_CODES.includes(sqlStateOf(error));
}

/** Whether Postgres or the system found the disk full, or the app saw beforehand that they would. */
export function isDiskFull(error: unknown): boolean {
  const { code, kind } = (error ?? {}) as DatabaseError;
  return kind === "DiskFull" || code === "ENOSPC" || sqlStateOf(error) === DISK_FULL_CODE;
}
