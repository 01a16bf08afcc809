import { notFound } from "next/navigation";
import { isProblem } from "@/lib/problem";

/** For pages: what does not exist, or is another teacher's, shows the "not found" page. */
export async function orNotFound<T>(read: Promise<T>): Promise<T> {
  try {
    return await read;
  } catch (error) {
    if (isProblem(error) && error.status === 404) notFound();
    throw error;
  }
}
