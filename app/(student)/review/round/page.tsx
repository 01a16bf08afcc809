import type { ReactNode } from "react";
import { currentStudentSignIn, isSharedDevice } from "@/lib/auth/student-session";
import { StudentSignIn } from "../parts/sign-in";
import { StudentPage } from "../parts/student-page";
import { RoundLoader } from "./round-loader";

export default async function RoundPage({
  searchParams,
}: {
  searchParams: Promise<{ set?: unknown; game?: unknown }>;
}): Promise<ReactNode> {
  const signIn = await currentStudentSignIn();
  if (!signIn) return <StudentSignIn />;
  const { set, game } = await searchParams;
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  return (
    <StudentPage signIn={signIn}>
      <RoundLoader setId={text(set)} gameId={text(game)} isShared={await isSharedDevice()} />
    </StudentPage>
  );
}
