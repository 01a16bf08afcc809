import type { ReactNode } from "react";
import { currentStudent, isSharedDevice } from "@/lib/auth/student-session";
import { SignIn } from "../parts/sign-in";
import { RoundLoader } from "./round-loader";

export default async function RoundPage({
  searchParams,
}: {
  searchParams: Promise<{ set?: unknown; game?: unknown }>;
}): Promise<ReactNode> {
  if (!(await currentStudent())) return <SignIn />;
  const { set, game } = await searchParams;
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  return <RoundLoader setId={text(set)} gameId={text(game)} isShared={await isSharedDevice()} />;
}
