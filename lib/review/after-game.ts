import { currentStudentSignIn, isSharedDevice, keepCode } from "@/lib/auth/student-session";
import { currentDevice } from "@/lib/games/seats/device-session";
import { seatedStudent } from "./kept-sign-in";

/**
 * Follows "Practise these words": it signs the device in if its class allows that, and returns the page to open.
 * A device that is signed in as someone else stays so, since it may only have been lent for the lesson.
 */
export async function goOnAfterGame(gameId: string): Promise<string> {
  const wordsOnly = `/review/games/${gameId}`;
  const device = await currentDevice();
  const seated = device && (await seatedStudent(device, gameId));
  if (!seated) return wordsOnly;
  const signedIn = await currentStudentSignIn();
  if (signedIn) return signedIn.student.id === seated.studentId ? "/review" : wordsOnly;
  if (!seated.signIn || (await isSharedDevice())) return wordsOnly;
  await keepCode(seated.signIn.code, seated.signIn.basis);
  return "/review";
}
