import { currentOrigin } from "@/lib/auth/origin";
import { currentStudent } from "@/lib/auth/student-session";
import { currentDevice } from "@/lib/games/seats/device-session";
import { gameOfCode } from "@/lib/games/seats/join-codes";
import { joinChoices, standingProblem } from "@/lib/games/seats/join-page";
import { isProblem } from "@/lib/problem";
import { plainPage, type PlainAnswer } from "../../plain-page";
import { askForCode } from "../join-parts";
import { offerRemote, whoAreYou } from "./who-are-you";

async function answer(
  code: string,
  { problem, remote, name }: Partial<Record<string, string>>,
): Promise<PlainAnswer> {
  const gameId = await gameOfCode(await currentOrigin(), code);
  if (!gameId) return askForCode("play:problem.wrongCode", code);
  if (remote !== undefined) return offerRemote(code, problem);
  const choices = await joinChoices(await currentDevice(), await currentStudent(), gameId);
  const standing = standingProblem(problem, choices);
  if (choices.ownSeat && !standing)
    return { redirect: `/${choices.ownSeat === "remote" ? "remote" : "play"}/${gameId}` };
  return whoAreYou({ code, choices, problem: standing, typedName: name });
}

export const GET = plainPage<{ code: string }>(({ params: { code }, query }) =>
  answer(code, query).catch((error: unknown) => {
    if (isProblem(error)) return askForCode(error.code, code);
    throw error;
  }),
);
