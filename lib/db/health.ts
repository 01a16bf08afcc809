import { logError } from "@/lib/log";
import { db } from "./client";

export async function databaseAnswers(): Promise<boolean> {
  try {
    await db().$queryRaw`SELECT 1`;
    return true;
  } catch (error) {
    logError("The database did not answer a health check", error);
    return false;
  }
}
