/** Postgres's codes for a duplicate key, a row that was just deleted, a serialization failure and a deadlock. */
const CONFLICT_CODES = ["23505", "23503", "40001", "40P01"];

interface PrismaError {
  meta?: { driverAdapterError?: { cause?: { originalCode?: string } } };
}

/** Whether a statement failed only because another request wrote the same rows first. */
export function isWriteConflict(error: unknown): boolean {
  const code = (error as PrismaError | undefined)?.meta?.driverAdapterError?.cause?.originalCode;
  return code !== undefined && CONFLICT_CODES.includes(code);
}
