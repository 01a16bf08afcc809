import { createContext, use } from "react";
import { STUDENT_HEADER } from "@/lib/auth/badges";

/** The student for whom the page was made, who may have left the device since. */
export interface PageOwner {
  studentId: string;
  /** Signs out, which needs no connection, and takes the page away. */
  signOut: () => void;
  /** Signs out, but leaves the page on show until `signOut` is called or the next student signs in. */
  passOn: () => void;
  isPassedOn: boolean;
}

export const PageOwnerContext = createContext<PageOwner | null>(null);

export function usePageOwner(): PageOwner {
  const owner = use(PageOwnerContext);
  if (!owner) throw new Error("usePageOwner needs a StudentPage around it.");
  return owner;
}

/** The options with which `api` calls for this student, and is refused if another has signed in since. */
export function asStudent(studentId: string): { headers: Record<string, string> } {
  return { headers: { [STUDENT_HEADER]: studentId } };
}
